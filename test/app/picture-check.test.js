import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkOf, corrected, minesOf } from '../../src/app/screens/picture/check.ts';
import { runsOf } from '../../src/page/runs.ts';

const WHOLE = [false, false, false, false];

test('a side that the picture may cut is no edge, even on a board of a usual size, unless that is as large as Expert', () => {
  const isCut = [true, false, false, true];
  const goesOn = (columns, rows, known = WHOLE) => checkOf({ columns, rows, isCut, goesOn: known }).goesOn;
  assert.deepEqual([goesOn(7, 7), goesOn(9, 9), goesOn(16, 16), goesOn(16, 30)], [isCut, isCut, isCut, WHOLE]);
  assert.deepEqual(goesOn(30, 16, [false, true, false, false]), [false, true, false, false]);
});

test('a counter allows for the flags, and a part of a board has no number of mines', () => {
  const check = { names: [...'FF1HHH'], goesOn: WHOLE };
  assert.deepEqual(
    [undefined, { total: 3 }, { left: 1 }, { left: -1 }, { left: -3 }].map(count => minesOf({ ...check, count })),
    [NaN, 3, 3, 1, NaN],
  );
  assert.equal(minesOf({ ...check, count: { total: 3 }, goesOn: [true, false, false, false] }), NaN);
});

test('a correction ends a cell’s doubt, and offers itself for those that look alike and were read alike', () => {
  const check = { names: [...'7717HH'], kinds: [0, 0, 0, 1, 2, 2], doubtful: [0, 1] };
  const after = corrected(check, [0], '1');
  assert.deepEqual([after.names.join(''), after.doubtful, after.alike], ['1717HH', [1], { cells: [1], name: '1' }]);
  assert.deepEqual([corrected(check, [0], '7').alike, corrected(check, [4], '3').alike], [undefined, undefined]);
  assert.deepEqual(corrected(check, [4], '0').alike, { cells: [5], name: '0' });
});

test('numbers in a row are given as a range', () => {
  assert.equal(runsOf([2, 3, 4, 5, 7, 8], 'en'), '2–5, 7, or 8');
});
