import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { MineGame, puzzleLevel } from '../../src/mines/index.ts';
import { touches } from '../../src/pegs/board.ts';
import { levelBoard } from '../../src/pegs/levels/index.ts';
import { afterStroke, withEdits } from '../../src/pegs/pencil-strokes.ts';
import { beginPegs, newPegRecord } from '../../src/pegs/record.ts';
import { isValidMove } from '../../src/pegs/rules.ts';
import { mergeAchievements } from '../../src/storage/achievements.ts';
import { contentOf } from '../../src/storage/copies.ts';
import { mergeFamily } from '../../src/storage/family.ts';
import { mergeLearning } from '../../src/storage/learning.ts';
import { replay } from '../../src/core/session.ts';

const SEEDED = { seed: 1, numRuns: 200 };
const BOARD = levelBoard('trail', 20);
const PAIRS = BOARD.pegs
  .flatMap((a, from) => BOARD.pegs.flatMap((b, to) => (from < to && touches(a, b) ? [[from, to]] : [])))
  .slice(0, 4);
const FRESH = newPegRecord({ rules: 'trail', level: 20 }, BOARD, { id: 'game', startedAt: 0 });

/** What a device has after it has restored another's backup. */
function merge(here, backup) {
  const isTaken = id => here.some(({ record }) => record.id === id);
  return mergeFamily(here, structuredClone(backup), isTaken).map(({ record, archived, placement }) => ({
    record,
    archived,
    placement,
  }));
}

/** Which way of a game has its first id, and where it is filed, are each device's own. */
const gamesOn = device => device.map(({ record, archived }) => `${Boolean(archived)} ${contentOf(record)}`).sort();

const stroke = (record, [from, to], now) => ({
  ...record,
  ...withEdits(record, afterStroke(record.pencil ?? [], 'trail', from, to), BOARD, now),
});

const EDITS = {
  open: record => record,
  think: (record, pick) => ({ ...record, elapsedMs: record.elapsedMs + pick }),
  hint: record => ({ ...record, assisted: true }),
  stroke: (record, pick, now) => stroke(record, PAIRS[pick % PAIRS.length], now),
  move(record, pick) {
    const { board, flipped } = replay(beginPegs(record), record);
    const flips = board.pegs.flatMap((peg, index) => (isValidMove(peg, board) ? [['flip', index]] : []));
    const choices = flipped.length > 2 || !flips.length ? [['undo', flipped.at(-1)]] : flips;
    return { ...record, moves: [...record.moves, [record.elapsedMs, ...choices[pick % choices.length]]] };
  },
};

const step = fc.tuple(
  fc.nat(2),
  fc.constantFrom(...Object.keys(EDITS), 'move', 'move', 'move', 'move', 'stroke', 'send', 'send', 'end'),
  fc.nat(11),
);

/** Three devices that have played one game on, with clocks that disagree, and have sent each other backups. */
const devices = fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }).map(steps => {
  const all = [0, 1, 2].map(() => [{ record: FRESH, placement: { savedAt: 0 } }]);
  steps.forEach(([at, name, pick], time) => {
    const [copy, now] = [all[at][pick % all[at].length], 1 + (time >> 1) + 3 * at];
    if (name === 'send') all[at] = merge(all[at], all[pick % 3]);
    else if (copy.archived) return;
    else if (name === 'end') copy.archived = copy.record.moves.length > 1;
    else {
      const edited = { record: EDITS[name](copy.record, pick, now), placement: { savedAt: now }, live: true };
      all[at] = merge(all[at], [edited]);
    }
  });
  return all;
});

test('two copies merge to the same games in either order, and the same twice', () => {
  let forks = 0;
  const property = fc.property(devices, ([a, b]) => {
    const [onA, onB] = [merge(a, b), merge(b, a)];
    assert.deepEqual(gamesOn(onA), gamesOn(onB));
    assert.deepEqual(merge(onA, b), onA);
    assert.deepEqual(gamesOn(merge(onA, onB)), gamesOn(onA));
    assert.equal(new Set(onA.map(({ record }) => record.id)).size, onA.length);
    assert.equal(new Set(onA.map(({ record }) => String(record.moves))).size, onA.length);
    forks += onA.length > Math.max(a.length, b.length);
  });
  fc.assert(property, SEEDED);
  assert.ok(forks > 20);
});

test('a merge drops no move, result, time, help or later pencil edit, and takes no id away', () => {
  const markOn = ({ pencil = [] }, pair) => pencil.find(([from, to]) => `${from}-${to}` === pair);
  const property = fc.property(devices, ([a, b]) => {
    const merged = merge(a, b);
    for (const { record, archived } of [...a, ...b]) {
      const keepsIt = ({ record: kept, archived: isArchived }) =>
        String(kept.moves.slice(0, archived ? Infinity : record.moves.length)) === String(record.moves) &&
        (isArchived || !archived) &&
        kept.elapsedMs >= record.elapsedMs &&
        kept.assisted >= record.assisted &&
        Object.entries(record.pencilEdits ?? {}).every(
          ([pair, time]) =>
            kept.pencilEdits[pair] > time ||
            (kept.pencilEdits[pair] === time && (markOn(kept, pair) || !markOn(record, pair))),
        );
      assert.ok(merged.some(keepsIt));
    }
    for (const { record } of a) assert.ok(merged.some(kept => kept.record.id === record.id));
  });
  fc.assert(property, SEEDED);
});

test('the later edit of each mark wins, rubbing out too, whichever copy was opened last', () => {
  const saved = (record, savedAt) => [{ record, placement: { savedAt } }];
  const one = stroke(FRESH, PAIRS[0], 10);
  const more = stroke(stroke(one, PAIRS[1], 20), PAIRS[2], 21);
  const rubbedOut = stroke(stroke(one, PAIRS[0], 30), PAIRS[0], 31);
  const marksOf = (...copies) =>
    merge(...copies)[0]
      .record.pencil.map(mark => mark.slice(0, 2))
      .sort();
  assert.deepEqual(marksOf(saved(one, 99), saved(more, 21)), PAIRS.slice(0, 3).sort());
  assert.deepEqual(marksOf(saved(more, 99), saved(rubbedOut, 31)), PAIRS.slice(1, 3).sort());
  const undated = { ...FRESH, pencil: [[...PAIRS[3], 'cross']] };
  assert.deepEqual(marksOf(saved(one, 99), saved(undated, 1)), [PAIRS[0], PAIRS[3]].sort());
});

test('achievements and progress in Learn merge in any order, and only grow', () => {
  const byName = value => fc.dictionary(fc.constantFrom('a', 'b', 'c'), value, { noNullPrototype: true });
  const [count, flag] = [fc.nat(2), fc.boolean()];
  const learning = fc.record({
    lessons: byName(fc.record({ answers: fc.array(flag, { maxLength: 3 }), passed: flag })),
    mistakes: byName(
      fc.record(
        { solved: count, dueAt: count, done: flag, at: fc.integer({ min: 1, max: 2 }) },
        { requiredKeys: ['solved', 'dueAt', 'done'] },
      ),
    ),
    puzzleSteps: count,
    bestRun: count,
  });
  const achievements = byName(fc.integer({ min: 1, max: 3 }));
  for (const [copy, join] of [
    [achievements, mergeAchievements],
    [learning, mergeLearning],
  ]) {
    const property = fc.property(copy, copy, copy, (...copies) => {
      const [a, b, c] = structuredClone(copies);
      assert.deepEqual(join(a, b), join(b, a));
      assert.deepEqual(join(join(a, b), c), join(a, join(b, c)));
      assert.deepEqual(join(join(a, b), b), join(a, b));
    });
    fc.assert(property, SEEDED);
  }
  assert.deepEqual(mergeAchievements({ a: 2, b: 1 }, { a: 1, c: 3 }), { a: 2, b: 1, c: 3 });
});

test("a puzzle's tries and mistakes merge alike in either order, and no later try or any mistake is dropped", () => {
  const { record } = new MineGame(puzzleLevel('hex', 10));
  const byCell = (entry, at) => fc.uniqueArray(entry, { selector: each => each[at], minLength: 1 });
  const notes = fc.record({
    tries: byCell(fc.tuple(fc.nat(4), fc.nat(2), fc.nat(3)), 0),
    refused: byCell(fc.tuple(fc.constant(0), fc.nat(4)), 1),
  });
  const merged = (...both) => {
    const [stored, incoming] = both.map(each => [{ record: { ...record, ...each }, placement: { savedAt: 1 } }]);
    return mergeFamily(stored, incoming, () => false)[0].record;
  };
  fc.assert(
    fc.property(notes, notes, (ours, theirs) => {
      const both = merged(ours, theirs);
      assert.equal(contentOf(both), contentOf(merged(theirs, ours)));
      assert.equal(contentOf(both), contentOf(merged(both, theirs)));
      for (const [cell, , turn] of [...ours.tries, ...theirs.tries])
        assert.ok(both.tries.find(each => each[0] === cell)[2] >= turn);
      for (const [, cell] of [...ours.refused, ...theirs.refused])
        assert.ok(both.refused.some(each => each[1] === cell));
    }),
    SEEDED,
  );
});
