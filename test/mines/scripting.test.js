import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  LEVELS,
  MineGame,
  minePuzzle,
  noGuessLayout,
  parseLayout,
  parsePosition,
  randomLayout,
  sampleLayout,
} from '../../src/mines/index.ts';
import { generatePuzzle } from '../../src/pegs/index.ts';
import { refusal } from '../support/arbitraries.js';

test('a move with x and y is refused, and one from forEach is played', () => {
  const game = new MineGame(parseLayout('*.*./..../*.*.'));
  for (const move of ['reveal', 'flag', 'chord'])
    assert.throws(
      () => game[move](3, 2),
      refusal('invalid-argument', new RegExp(`call ${move}\\(2 \\* width \\+ 3\\)`)),
    );
  [1, 3].forEach(game.reveal, game);
  assert.deepEqual(
    game.record.moves.map(move => move[2]),
    [1, 3],
  );
});

test('a number is the same seed as its text', () => {
  const size = { ...LEVELS.intermediate, start: 0 };
  for (const make of [
    seed => randomLayout({ ...size, seed }),
    seed => noGuessLayout({ ...size, seed }),
    seed => noGuessLayout({ ...size, seed, grade: 'hard' }),
    seed => sampleLayout(parsePosition('9x1x4/HHHHHHHHH'), { seed }),
    seed => minePuzzle({ neighbourhood: 'hex', level: 'easy', seed }),
    seed => generatePuzzle({ rules: 'trail', level: 'easy', seed }),
  ]) {
    assert.deepEqual(make(42), make('42'));
    assert.notDeepEqual(make(42), make(43));
    assert.throws(() => make(NaN), refusal('invalid-argument', /seed/));
  }
});
