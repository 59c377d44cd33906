import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Session } from '../../src/core/session.ts';
import { createBoard, isGoal, isValidMove, showPossibleNextStates } from '../../src/pegs/index.ts';
import { beginPegs, checkPegRecord, newPegRecord } from '../../src/pegs/record.ts';
import {
  countOutcomes,
  damage,
  damaged,
  holds,
  refusal,
  refusesOrWorks,
  STOPPED_CLOCK,
} from '../support/arbitraries.js';

const CENTRE = { x: 0, y: 0 };
const movesOf = board => showPossibleNextStates(board).map(({ move }) => `${move.x},${move.y}`);
const after = (board, x, y) => showPossibleNextStates(board).find(({ move }) => move.x === x && move.y === y).board;

test('the cross has 33 pegs, ordered by x and then y, one of them white', () => {
  const { pegs } = createBoard({ x: -3, y: 0 });
  assert.equal(pegs.length, 33);
  assert.deepEqual(pegs.slice(0, 2), [
    { x: -3, y: -1, color: 'black' },
    { x: -3, y: 0, color: 'white' },
  ]);
  for (const position of [{ x: 2, y: 2 }, { x: 0.5, y: 0 }, undefined, null]) {
    assert.throws(() => createBoard(position), refusal('invalid-argument', 'The position is not valid.'));
  }
});

test('only a black peg beside a white one flips', () => {
  const board = createBoard(CENTRE);
  assert.deepEqual(movesOf(board), ['-1,0', '0,-1', '0,1', '1,0']);
  for (const position of [CENTRE, { x: 1, y: 1 }, { x: 9, y: 0 }]) assert.equal(isValidMove(position, board), false);
  assert.deepEqual(Object.keys(after(board, 1, 0)), ['pegs']);
  assert.deepEqual(board, createBoard(CENTRE));
});

test('every classic game is won in 32 moves', () => {
  holds(30, fc.nat(32), fc.array(fc.nat(), { minLength: 32, maxLength: 32 }), (start, picks) => {
    let board = createBoard(createBoard(CENTRE).pegs[start]);
    for (const pick of picks) {
      assert.equal(isGoal(board), false);
      const states = showPossibleNextStates(board);
      board = states[pick % states.length].board;
    }
    assert.deepEqual([isGoal(board), movesOf(board)], [true, []]);
  });
});

test('a trail goes on from its last peg, and keeps the goal for the end', () => {
  const board = after({ ...createBoard(CENTRE), rules: 'trail', last: CENTRE, goal: { x: 2, y: 0 } }, 1, 0);
  assert.deepEqual([board.last, movesOf(board)], [{ x: 1, y: 0 }, ['1,-1', '1,1']]);
});

test('a numbered peg needs exactly its number of white neighbours', () => {
  const numbered = (count, board) => ({
    rules: 'tally',
    pegs: board.pegs.map(peg => (peg.x === 1 && peg.y === 1 ? { ...peg, count } : peg)),
  });
  const one = after(createBoard(CENTRE), 1, 0);
  const valid = [one, after(one, 0, 1)].flatMap(board =>
    [1, 2].map(count => isValidMove({ x: 1, y: 1 }, numbered(count, board))),
  );
  assert.deepEqual(valid, [true, false, false, true]);
});

function played(picks) {
  const session = new Session(
    newPegRecord({ rules: 'classic', start: '0,0' }, createBoard(CENTRE), { id: 'p', startedAt: 0 }),
    beginPegs,
    STOPPED_CLOCK,
  );
  for (const pick of picks) {
    const last = session.game.flipped.at(-1);
    if (session.open) session.play(...(pick > 32 && last !== undefined ? ['undo', last] : ['flip', pick % 33]));
  }
  return session;
}

test('a record gives back its game, with what can be redone', () => {
  holds(50, fc.array(fc.nat(37), { maxLength: 120, size: 'max' }), picks => {
    const session = played(picks);
    assert.deepEqual(new Session(checkPegRecord(session.snapshot()), beginPegs, STOPPED_CLOCK).game, session.game);
  });
});

test('a damaged record is either refused or playable', () => {
  const record = played([15, 17, 33]).snapshot();
  const outcomes = countOutcomes();
  holds(1500, ...damage, (path, value) => {
    const checked = outcomes.note(refusesOrWorks(() => checkPegRecord(damaged(record, path, value))));
    if (checked) assert.deepEqual(new Session(checked, beginPegs, STOPPED_CLOCK).snapshot(), checked);
  });
  outcomes.assertBoth();
});

test('something that is not a board is refused', () => {
  for (const bad of [undefined, {}, { pegs: [null] }]) {
    for (const call of [isGoal, showPossibleNextStates, board => isValidMove(CENTRE, board)])
      assert.throws(() => call(bad), refusal('invalid-argument'));
  }
});
