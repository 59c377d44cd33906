import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterStroke } from '../../src/pegs/pencil-strokes.ts';
import { marksIn } from '../../src/pegs/pencil.ts';
import { boardOfPicture } from '../../src/pegs/picture.ts';

const after = (rules, ...strokes) => strokes.reduce((marks, stroke) => afterStroke(marks, rules, ...stroke), []);

test('strokes link, cross out and rub out in Trail, from either side', () => {
  const strokes = [
    [0, 1],
    [1, 0],
    [0, 1],
  ];
  assert.deepEqual(
    [1, 2, 3].map(count => after('trail', ...strokes.slice(0, count))),
    [[[0, 1, 'link']], [[1, 0, 'cross']], []],
  );
});

test('in Tally a stroke the other way turns the arrow, and one the same way rubs it out', () => {
  assert.deepEqual([after('tally', [0, 1], [1, 0]), after('tally', [0, 1], [0, 1])], [[[1, 0, 'before']], []]);
});

test('whatever else a stored record has in that field is passed over', () => {
  const board = boardOfPicture('Woo', 'trail');
  const stored = [[0, 1, 'link'], [0, 2, 'link'], [1, 2, 'before'], [1, 9, 'cross'], ['length', 1, 'link'], null];
  assert.deepEqual([marksIn(stored, board), marksIn('notes', board)], [[[0, 1, 'link']], []]);
});
