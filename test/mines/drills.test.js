import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECIPES } from '../../src/coach/recipes.ts';
import { PUZZLE_LEVELS } from '../../src/app/learn/puzzles.ts';
import { Attempt } from '../../src/mines/drills/attempt.ts';
import { counterexample } from '../../src/mines/drills/counterexample.ts';
import { makeDrill } from '../../src/mines/drills/make.ts';
import { explain } from '../../src/mines/index.ts';
import { CodedPosition } from '../../src/mines/rules/position.ts';
import { around } from '../support/arbitraries.js';
import { cluesOf, coveredCells, follows, positionOf } from '../support/logic.js';

const DRILLS = Number(process.env.FLAGSTONE_GAMES ?? 16);
/** From the simplest. A 1-2 is the end of the two longer patterns, so here they are one rung. */
const RUNGS = ['single', '1-1', '1-2', 'hole', 'pair', 'chain', 'count'];
const rungOf = technique => RUNGS.indexOf(technique.startsWith('1-2') ? '1-2' : technique);

const drillsOf = (recipe, count = DRILLS) =>
  Array.from({ length: count }, (_, seed) => {
    const drill = makeDrill({ recipe, seed: `drill ${seed}` });
    return { drill, position: new CodedPosition(drill.position, drill.position.codes) };
  });

const withFace = (position, face, cells = coveredCells(position)) => cells.filter(cell => position.at(cell) === face);
const isCertain = (position, cell, mine) => follows(position, cluesOf(position), true, new Map(), cell, mine);

/** Every deduction that the position allows, named from its shape by the independent checker. */
function deductionsIn(position) {
  const known = new Map(withFace(position, 'flagged').map(cell => [cell, true]));
  const open = clue => withFace(position, 'covered', around(clue, position));
  const need = clue => position.at(clue) - withFace(position, 'flagged', around(clue, position)).length;
  const clues = cluesOf(position).filter(clue => open(clue).length);
  const from = (technique, some, usesCount = false) => {
    const cells = usesCount ? withFace(position, 'covered') : [...new Set(some.flatMap(open))];
    const [safe, mined] = [false, true].map(mine =>
      cells.filter(cell => follows(position, some, usesCount, known, cell, mine)),
    );
    const reduced = some.some(clue => need(clue) !== position.at(clue));
    return safe.length + mined.length ? [{ technique, safe, mined, reduced }] : [];
  };
  const isInWall = (front, inner) => {
    const side = { 1: position.width, [position.width]: 1 }[Math.abs(front - inner)];
    return (
      [inner - side, inner + side].every(cell => open(front).includes(cell)) &&
      open(front).every(cell => open(inner).includes(cell))
    );
  };
  const nameOf = (a, b) =>
    need(a) === need(b) && (isInWall(a, b) || isInWall(b, a))
      ? 'hole'
      : ({ 11: '1-1', 12: '1-2', 21: '1-2' }[`${need(a)}${need(b)}`] ?? 'pair');
  const singles = clues.flatMap(clue => from('single', [clue]));
  if (singles.length) return singles;
  const pairs = clues.flatMap(a => clues.flatMap(b => (a < b ? from(nameOf(a, b), [a, b]) : [])));
  return pairs.length ? pairs : [...from('chain', clues), ...from('count', clues, true)];
}

function assertJudgedRightly({ drill, position }, seen = new Set()) {
  const wantsMine = drill.ask === 'mine';
  for (const cell of withFace(position, 'covered')) {
    const { verdict } = new Attempt(drill).play([wantsMine ? 'flag' : 'reveal', cell]);
    assert.equal(
      verdict,
      isCertain(position, cell, wantsMine) ? 'right' : isCertain(position, cell, !wantsMine) ? 'wrong' : 'unproved',
    );
    seen.add(verdict);
    if (verdict !== 'unproved') continue;
    const mined = counterexample({ position: drill.position, cell, takenFor: drill.ask });
    const shown = positionOf({ ...drill.position, mined }, cluesOf(position));
    assert.deepEqual([mined.includes(cell), mined.length], [!wantsMine, position.mines]);
    assert.ok(cluesOf(position).every(clue => shown.at(clue) === position.at(clue)));
    assert.ok(mined.every(each => coveredCells(position).includes(each)));
  }
}

for (const [id, drills] of Object.entries(RECIPES)) {
  for (const recipe of drills.filter(({ techniques }) => techniques)) {
    test(`no "${recipe.ask}" drill of ${id} yields to anything simpler, and its answers are judged rightly`, () => {
      const verdicts = new Set();
      for (const { drill, position } of drillsOf(recipe)) {
        assert.ok(withFace(position, 'flagged').every(cell => isCertain(position, cell, true)));
        const found = deductionsIn(position);
        assert.ok(found.length && found.every(({ technique }) => rungOf(technique) >= rungOf(recipe.techniques[0])));
        if (id === 'reduction')
          assert.ok(found.every(({ technique, reduced }) => reduced || rungOf(technique) > rungOf('1-2')));
        const { steps } = explain(position, recipe.ask === 'mine' ? { cell: drill.answers[0] } : {});
        assert.ok(steps.length === 1 && recipe.techniques.includes(steps[0].technique));
        assertJudgedRightly({ drill, position }, verdicts);
      }
      assert.ok(verdicts.has('right') && verdicts.has('unproved'));
    });
  }
}

test('a pattern comes in every rotation, and at the edge', () => {
  const steps = drillsOf(RECIPES['1-2-1'][0], 30).map(({ position }) => explain(position).steps[0]);
  assert.deepEqual(new Set(steps.map(({ clues, mined }) => mined[0] - clues[0])), new Set([-7, -1, 1, 7]));
  assert.ok(steps.some(({ clues }) => clues.some(clue => around(clue, { width: 7, height: 7 }).length < 8)));
});

test('each level of ordinary boards has a safe cell, judged rightly, and from the third no single number gives one', () => {
  for (const [index, recipes] of PUZZLE_LEVELS.slice(0, 10).entries()) {
    for (const puzzle of recipes.flatMap(recipe => drillsOf(recipe, 2))) {
      const bySingle = deductionsIn(puzzle.position).some(
        ({ technique, safe }) => technique === 'single' && safe.length,
      );
      assert.equal(bySingle, index === 0);
      assert.ok(puzzle.drill.answers.length);
      assertJudgedRightly(puzzle);
    }
  }
});

/** Every layout that fits, given that the flags are right. */
function layoutsOf(position) {
  const [cells, flags] = ['covered', 'flagged'].map(face => withFace(position, face));
  const sets = Array.from({ length: 2 ** cells.length }, (_, set) => [
    ...flags,
    ...cells.filter((_, index) => set & (1 << index)),
  ]);
  const clues = cluesOf(position).map(clue => [position.at(clue), around(clue, position)]);
  return sets.filter(
    mined =>
      mined.length === position.mines &&
      clues.every(([number, near]) => near.filter(cell => mined.includes(cell)).length === number),
  );
}

function smallDrillsOf(drills, count) {
  const small = drillsOf(drills[0], count).filter(({ position }) => withFace(position, 'covered').length <= 13);
  assert.ok(small.length > 2);
  return small;
}

const rightCells = ({ drill, position }) =>
  withFace(position, 'covered').filter(cell => new Attempt(drill).play(['reveal', cell]).verdict === 'right');

test('a guess is right when its risk is the least', () => {
  for (const each of smallDrillsOf(RECIPES.guess, 80)) {
    const [layouts, cells] = [layoutsOf(each.position), withFace(each.position, 'covered')];
    const risk = cell => layouts.filter(mined => mined.includes(cell)).length / layouts.length;
    const least = Math.min(...cells.map(risk));
    assert.ok(least > 0);
    assert.deepEqual(
      rightCells(each),
      cells.filter(cell => risk(cell) <= least + 1e-9),
    );
  }
});

test('the two cells of a true 50/50 can change places in any layout, and no number shows it', () => {
  for (const each of smallDrillsOf(RECIPES['50-50'])) {
    const [layouts, pair] = [layoutsOf(each.position), rightCells(each)];
    const telling = pair.flatMap((cell, index) =>
      around(cell, each.position).filter(
        other => !pair.includes(other) && !around(pair[1 - index], each.position).includes(other),
      ),
    );
    assert.equal(pair.length, 2);
    assert.ok(
      layouts.every(
        mined => mined.includes(pair[0]) !== mined.includes(pair[1]) && telling.every(cell => mined.includes(cell)),
      ),
    );
  }
});

test('clicking is judged by the count: the shortest way is right, and opening cell by cell is slow', () => {
  for (const { drill } of drillsOf(RECIPES.clicking[0])) {
    const verdictOf = moves => {
      const attempt = new Attempt(drill);
      return moves.map(move => attempt.play(move)).at(-1).verdict;
    };
    assert.deepEqual([verdictOf(drill.way), verdictOf(drill.answers.map(cell => ['reveal', cell]))], ['right', 'slow']);
  }
});
