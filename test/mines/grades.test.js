import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gradeLayout, measureLayout, noGuessLayout, randomLayout } from '../../src/mines/index.ts';
import { LEVELS } from '../../src/mines/rules/size.ts';
import { around, refusal } from '../support/arbitraries.js';
import { gradeByRote } from '../support/grader.js';

const GRADES = ['easy', 'medium', 'hard', 'fiendish'];
const deal = (size, grade, seed) =>
  noGuessLayout({ ...size, grade, start: (seed * 37) % (size.width * size.height), seed: `${seed}` });
const several = (count, make) => Array.from({ length: count }, (_, seed) => make(seed));

for (const [level, size] of Object.entries(LEVELS)) {
  test(`a separate grader agrees with every grade that is dealt at ${level}`, () => {
    for (const grade of GRADES.slice(0, level === 'beginner' ? 3 : 4)) {
      for (const layout of several(Number(process.env.FLAGSTONE_GAMES ?? 2), seed => deal(size, grade, seed))) {
        const graded = gradeByRote(layout);
        assert.deepEqual([graded.grade, gradeLayout(layout), layout.mined.length], [grade, graded, size.mines]);
        assert.ok(![layout.start, ...around(layout.start, size)].some(cell => layout.mined.includes(cell)));
      }
    }
  });
}

test('it agrees on random boards too, those that need a guess among them', () => {
  const layouts = several(200, seed =>
    randomLayout({ width: 7, height: 6, mines: 8, start: seed % 42, seed: `${seed}`, opening: true }),
  );
  assert.deepEqual(layouts.map(gradeLayout), layouts.map(gradeByRote));
  assert.deepEqual(new Set(layouts.map(layout => gradeLayout(layout).grade)), new Set([null, ...GRADES]));
});

test('easy boards, which are repaired most, do not clump and leave no row or column clear', () => {
  const [easy, any] = ['easy', undefined].map(grade => several(100, seed => deal(LEVELS.expert, grade, seed)));
  const clicks = layouts => layouts.reduce((sum, layout) => sum + measureLayout(layout).threeBV, 0);
  assert.ok(clicks(easy) / clicks(any) > 0.85);
  const mines = easy.flatMap(layout => layout.mined);
  const shares = [
    ...several(30, x => mines.filter(cell => cell % 30 === x).length * 30),
    ...several(16, y => mines.filter(cell => Math.floor(cell / 30) === y).length * 16),
  ];
  assert.ok(shares.every(share => share / mines.length > 0.7 && share / mines.length < 1.4));
});

test('a grade that a size does not have is refused, with the nearest that it has', () => {
  assert.throws(
    () => deal({ width: 3, height: 3, mines: 1 }, 'fiendish', 0),
    refusal('no-guess-unavailable', /No fiendish 3×3\/1 .* nearest grade on offer is medium/),
  );
  assert.throws(
    () => deal({ width: 2, height: 2, mines: 1 }, 'easy', 0),
    refusal('no-guess-unavailable', /classic board/),
  );
  assert.throws(() => deal(LEVELS.beginner, 'tough', 0), refusal('invalid-argument', /easy, medium, hard, fiendish/));
  assert.throws(() => gradeLayout({ width: 2, height: 1, mined: [0] }), refusal('invalid-argument', /start cell/));
});

test('with no grade, 30×20/130 gives the boards that it gave before it was a level', () => {
  assert.deepEqual(
    several(3, seed => deal(LEVELS.master, undefined, seed).mined.reduce((sum, cell) => (sum * 31 + cell) % 1e9, 0)),
    [310475520, 618090447, 701149735],
  );
});
