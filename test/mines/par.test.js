import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LEVELS, measureLayout, noGuessLayout, parOf, parseLayout, randomLayout } from '../../src/mines/index.ts';

const parFrom = (grid, start) => parOf({ ...parseLayout(grid), start });

test('par follows its formula: clicks alone, a pair, and a guess', () => {
  assert.equal(parFrom('..../..../...*', 0), 5000 + 1800);
  // Below the opening, 1-2-1 takes one pair, and leaves one cell to click.
  assert.equal(parFrom('.../.../*.*', 0), 5000 + 2 * 1800 + 5000);
  assert.equal(parFrom('../../*.', 0), 5000 + 2 * 1800 + 15_000);
});

test('an easy board is par for its clicks alone, and par rises with the grade', () => {
  const beyondClicks = ['easy', 'medium', 'hard', 'fiendish'].map(grade => {
    const layouts = Array.from({ length: 20 }, (_, seed) =>
      noGuessLayout({ ...LEVELS.intermediate, start: 136, seed: `${seed}`, grade }),
    );
    return layouts.reduce((sum, layout) => sum + parOf(layout) - 5000 - 1800 * measureLayout(layout).threeBV, 0);
  });
  assert.equal(beyondClicks[0], 0);
  assert.deepEqual(
    beyondClicks,
    [...new Set(beyondClicks)].sort((a, b) => a - b),
  );
});

test('a vast board that needs many guesses has a par, and one with no start has none', () => {
  const layout = randomLayout({ width: 255, height: 255, mines: 16_000, start: 0, seed: 'par' });
  assert.ok(parOf(layout) > 5000 + 1800 * measureLayout(layout).threeBV);
  assert.throws(() => parOf({ ...layout, start: undefined }), { code: 'invalid-argument', message: /start cell/ });
});
