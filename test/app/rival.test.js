import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clearedBy, paceOf, rivalOf } from '../../src/app/given/rival.ts';
import { recordOfLayout } from '../../src/app/given/given-records.ts';
import { parseLayout } from '../../src/mines/index.ts';

test('a pace says how much was cleared when, and is the same wherever that was', () => {
  const paceBy = cells => {
    const moves = cells.map((cell, index) => [[0, 250, 500, 1000][index], 'reveal', cell]);
    return paceOf({ ...recordOfLayout(parseLayout('.*./.*.')), moves }, 1000);
  };
  assert.deepEqual(paceBy([0, 2, 3, 5]), [...Array(5).fill(63), ...Array(5).fill(127), ...Array(10).fill(191)]);
  assert.deepEqual(paceBy([5, 3, 0, 2]), paceBy([0, 2, 3, 5]));
});

test('a rival moves evenly between steps, and has cleared all at their time', () => {
  assert.deepEqual(
    [0, 0.25, 0.5, 1, 9].map(part => clearedBy([0, 102], part)),
    [0, 0.2, 0.4, 1, 1],
  );
});

test('a record may hold anything as its rival', () => {
  for (const rival of [undefined, 7, { name: {}, pace: 'x' }])
    assert.deepEqual(rivalOf({ rival }), { name: '', pace: [] });
});
