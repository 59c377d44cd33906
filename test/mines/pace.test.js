import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureLayout, parseLayout, zini } from '../../src/mines/index.ts';
import { paceOf, solvedOverTime } from '../../src/mines/review/pace.ts';
import { pausesIn } from '../../src/mines/review/pauses.ts';
import { RATES } from '../../src/mines/review/rates.ts';
import { around, holds, layouts, playSession } from '../support/arbitraries.js';

/** Greedy ZiNi straight from its definition, with every premium worked out afresh at every step. */
function plainZini(layout) {
  const { width, height, mined } = layout;
  const safe = Array.from(
    { length: width * height },
    (_, place) => (place % height) * width + Math.floor(place / height),
  ).filter(cell => !mined.includes(cell));
  const near = cell => around(cell, layout);
  const isBlank = cell => !mined.includes(cell) && !near(cell).some(other => mined.includes(other));
  const flood = (cell, into) =>
    into.has(cell) || (into.add(cell) && isBlank(cell) && near(cell).forEach(other => flood(other, into))) || into;
  const unitOf = cell =>
    isBlank(cell)
      ? Math.min(...[...flood(cell, new Set())].filter(isBlank))
      : mined.includes(cell) || near(cell).some(isBlank)
        ? undefined
        : cell;
  const units = new Map(safe.map(cell => [cell, unitOf(cell)]));
  const [open, flags] = [new Set(), new Set()];
  const unflagged = cell => near(cell).filter(other => mined.includes(other) && !flags.has(other));
  const isUnsolved = cell => !open.has(cell) && units.get(cell) !== undefined;
  const cost = cell => unflagged(cell).length + (open.has(cell) ? 1 : 2);
  const premium = cell =>
    new Set([cell, ...near(cell)].filter(isUnsolved).map(each => units.get(each))).size - cost(cell);
  let clicks = 0;
  while (open.size < safe.length) {
    const best = safe.reduce((one, other) => (premium(other) > premium(one) ? other : one));
    const chords = premium(best) >= 0;
    clicks += chords ? cost(best) : 1;
    for (const cell of chords ? [best, ...near(best)] : [safe.find(isUnsolved)])
      void (mined.includes(cell) ? flags.add(cell) : flood(cell, open));
  }
  return clicks;
}

test('ZiNi is what its definition gives, and never more than the 3BV', () => {
  holds(80, layouts(10, 0.25), layout => {
    assert.equal(zini(layout), plainZini(layout));
    assert.ok(zini(layout) <= measureLayout(layout).threeBV);
  });
});

const LAYOUT = parseLayout('...../...../.*.*./...../*...*');
const TIMES = [0, 100, 300, 400, 500, 600, 5600, 6000, 7000];
const PLAYED = [
  ['reveal', 0],
  ['reveal', 0],
  ['flag', 11],
  ['flag', 11],
  ['flag', 11],
  ['flag', 24],
  ['chord', 5],
  ['flag', 14],
  ['reveal', 13],
];
const { record } = playSession(LAYOUT, PLAYED);
const LOST = { ...record, moves: record.moves.map(([, ...move], index) => [TIMES[index], ...move]), elapsedMs: 7000 };

test('wasted clicks count, and a mine is flagged to effect only once', () => {
  assert.deepEqual(paceOf(LOST), {
    threeBV: 7,
    solvedThreeBV: 2,
    zini: zini(LAYOUT),
    left: 3,
    right: 5,
    chords: 1,
    effective: 4,
    flagged: true,
  });
  assert.deepEqual(solvedOverTime(LOST), [
    [0, 1],
    [5600, 2],
  ]);
  assert.deepEqual(
    pausesIn(LOST)
      .slice(0, 2)
      .map(({ after, ms, toFind }) => [after, ms, toFind]),
    [
      [6, 5000, 'single'],
      [8, 1000, 'single'],
    ],
  );
});

test('the measures follow their formulas, and are left out where they mean nothing', () => {
  const pace = { threeBV: 160, solvedThreeBV: 40, zini: 100, left: 30, right: 10, chords: 10, effective: 32 };
  const game = { width: 30, height: 16, mines: 99, timeMs: 10_000, result: 'lost', pace };
  const ratesOf = game =>
    Object.fromEntries(
      Object.entries(RATES).map(([name, rate]) => [name, rate(game) && Number(rate(game).toFixed(2))]),
    );
  assert.deepEqual(ratesOf(game), {
    speed: 4,
    clicks: 50,
    efficiency: 0.8,
    correctness: 0.64,
    throughput: 1.25,
    stnb: 173.59,
    zini: 100,
    onCourse: 40_000,
  });
  const { stnb, onCourse, speed } = ratesOf({ ...game, mines: 98, result: 'won', timeMs: 0 });
  assert.deepEqual([stnb, onCourse, speed], [undefined, undefined, undefined]);
});
