import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Session } from '../../src/core/session.ts';
import { beginMines, checkMineRecord } from '../../src/mines/rules/record.ts';
import {
  countOutcomes,
  damage,
  damaged,
  holds,
  layouts,
  moves,
  playSession,
  refusal,
  refusesOrWorks,
  STOPPED_CLOCK,
} from '../support/arbitraries.js';

const ALL_MOVES = moves(['reveal', 'flag', 'question', 'chord']);
const reopen = record => new Session(checkMineRecord(JSON.parse(JSON.stringify(record))), beginMines, STOPPED_CLOCK);
const sample = () =>
  playSession({ width: 4, height: 2, mined: [1, 6] }, [
    ['flag', 1],
    ['reveal', 0],
    ['reveal', 0],
    ['reveal', 6],
  ]).snapshot();

test('a record gives back its game, and itself', () => {
  holds(300, layouts(), ALL_MOVES, (layout, played) => {
    const session = playSession(layout, played);
    const copy = reopen(session.snapshot());
    assert.deepEqual(
      [copy.game, copy.elapsedMs, copy.snapshot()],
      [session.game, session.elapsedMs, session.snapshot()],
    );
  });
});

test('seeking, in any order, shows the game as it was', () => {
  holds(100, layouts(), ALL_MOVES, (layout, played) => {
    const session = playSession(layout, played);
    const count = session.record.moves.length;
    for (const shown of [count >> 1, count, 0, count >> 2]) {
      session.seek(shown);
      assert.deepEqual(session.game, playSession(layout, played.slice(0, shown)).game);
    }
  });
});

test('time runs from the first opened cell to the last move, and wasted clicks are kept', () => {
  const { moves, elapsedMs } = sample();
  assert.deepEqual(moves, [
    [0, 'flag', 1],
    [0, 'reveal', 0],
    [100, 'reveal', 0],
    [200, 'reveal', 6],
  ]);
  assert.equal(elapsedMs, 200);
});

test('unknown fields are kept', () => {
  const record = sample();
  const richer = {
    ...record,
    note: { a: [1] },
    settings: { ...record.settings, twist: 1 },
    layout: { ...record.layout, by: 'x' },
  };
  assert.deepEqual(reopen(richer).snapshot(), richer);
});

test('a bad record is refused with its cause', () => {
  const record = sample();
  assert.throws(() => checkMineRecord({ ...record, format: 2 }), refusal('newer-format', /format 2/));
  const faults = [
    [{ kind: 'pegs' }, /kind/],
    [{ layout: null }, /layout/],
    [{ moves: [[0, 'reveal', 8]] }, /0 to 7/],
    [{ moves: [[0, 'dance', 1]] }, /type of move 1/],
    [{ moves: [...record.moves, [200, 'flag', 2]] }, /Move 5 comes after the end/],
    [{ settings: { ...record.settings, mines: 3 } }, /4×2\/2, but the game is 4×2\/3/],
  ];
  for (const [change, cause] of faults)
    assert.throws(() => checkMineRecord({ ...record, ...change }), refusal('invalid-record', cause));
});

test('a damaged record is either refused or playable', () => {
  const outcomes = countOutcomes();
  holds(3000, ...damage, (path, value) => {
    const record = outcomes.note(refusesOrWorks(() => checkMineRecord(damaged(sample(), path, value))));
    if (record) assert.deepEqual(reopen(record).snapshot(), record);
  });
  outcomes.assertBoth();
});
