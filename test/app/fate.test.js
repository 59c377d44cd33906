import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fateOf } from '../../src/app/games/fate.ts';

for (const [cause, origin, expected] of [
  ['new', 'played', 'abandoned offersUndo'],
  ['new', 'practice', 'abandoned offersUndo'],
  ['new', 'daily', 'offersUndo'],
  ['new', 'shared', 'offersUndo'],
  ['again', 'daily', 'abandoned offersUndo'],
  ['opened', 'played', ''],
  ['handed over', 'played', 'evenUntouched'],
]) {
  test(`a ${origin} game that leaves the board (${cause}): ${expected || 'put aside'}`, () => {
    const fate = fateOf(cause, origin);
    assert.equal(
      Object.keys(fate)
        .filter(name => fate[name])
        .join(' '),
      expected,
    );
  });
}
