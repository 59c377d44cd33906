import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureLayout, MineGame, parseLayout, randomLayout, reviewGame } from '../../src/mines/index.ts';
import { around, holds, layouts, moves, playSession } from '../support/arbitraries.js';
import { allLayouts, coveredCells } from '../support/logic.js';

const review = (grid, played, changes) =>
  reviewGame({ ...playSession(parseLayout(grid), played).snapshot(), ...changes });
const verdicts = ({ moves }) => moves.map(move => move.verdict);

/** Whether some cells, `cell` among them, can be flipped in every layout without changing any number outside them. */
function neverSettled(position, fits, cell) {
  const covered = coveredCells(position);
  const numberIn = (mined, each) => around(each, position).filter(other => mined.includes(other)).length;
  const differing = (a, b) => covered.filter(each => a.includes(each) !== b.includes(each));
  const flips = fits.map(other => differing(fits[0], other)).filter(cells => cells.includes(cell));
  const hasTwin = (a, cells) =>
    fits.some(
      b =>
        `${differing(a, b)}` === `${cells}` &&
        covered.every(each => cells.includes(each) || a.includes(each) || numberIn(a, each) === numberIn(b, each)),
    );
  const isEitherOr = cells => new Set(fits.map(mined => `${cells.filter(each => mined.includes(each))}`)).size === 2;
  return flips.some(cells => isEitherOr(cells) && fits.every(a => hasTwin(a, cells)));
}

test('3BV is the fewest plain clicks that clear a board', () => {
  holds(200, layouts(9, 0.2), layout => {
    const game = new MineGame(layout);
    const clear = coveredCells(game.position).filter(cell => !layout.mined.includes(cell));
    const blanks = clear.filter(cell => !around(cell, layout).some(other => layout.mined.includes(other)));
    assert.equal([...blanks, ...clear].filter(cell => game.reveal(cell).length).length, measureLayout(layout).threeBV);
  });
  assert.deepEqual(measureLayout(parseLayout('..*.*.*..')), { threeBV: 4, openings: 2, islands: 2 });
});

test('each verdict and its odds agree with brute force', () => {
  holds(150, layouts(4, 0.25), moves(), (layout, played) => {
    const game = new MineGame(layout);
    for (const { type, cell, verdict, odds, bestOdds, coinToss = false } of reviewGame(
      playSession(layout, played).snapshot(),
    ).moves) {
      const { position } = game;
      const opened = game[type](cell).length && type !== 'flag';
      assert.equal(verdict !== undefined, Boolean(opened));
      if (!opened) continue;
      const fits = allLayouts(position);
      const chance = each => fits.filter(mined => mined.includes(each)).length / fits.length;
      const targets = type === 'chord' ? around(cell, layout).filter(each => position.at(each) === 'covered') : [cell];
      const risk = fits.filter(mined => targets.some(each => mined.includes(each))).length / fits.length;
      const best = Math.min(...coveredCells(position).map(chance));
      const even = targets.find(each => chance(each) === 0.5);
      assert.equal(coinToss, risk === 0.5 && even !== undefined && neverSettled(position, fits, even));
      const guess = best === 0 && !coinToss ? 'needless-guess' : 'forced-guess';
      assert.equal(verdict, risk === 0 ? 'certain' : risk === 1 ? 'provable-mine' : guess);
      assert.ok(Math.abs(odds - risk) + Math.abs(bestOdds - best) < 1e-9);
    }
  });
});

test('a first cell that was promised safe is certain, and one on a given board is a guess', () => {
  const first = [['reveal', 0]];
  const dealt = { settings: { width: 4, height: 1, mines: 1, firstMove: 'safe', noGuess: false } };
  assert.deepEqual(
    [dealt, { layout: { width: 4, height: 1, mined: [1], start: 0 } }, {}].flatMap(changes =>
      verdicts(review('.*..', first, changes)),
    ),
    ['certain', 'certain', 'forced-guess'],
  );
});

test('a loss counts only the 3BV that was solved, and every click', () => {
  const { moves, ...measures } = review('..*.*.*..', [
    ['reveal', 0],
    ['reveal', 0],
    ['flag', 2],
    ['reveal', 3],
    ['reveal', 4],
  ]);
  assert.deepEqual(measures, { won: false, timeMs: 400, threeBV: 4, solvedThreeBV: 2, clicks: 5 });
  assert.equal(moves.length, 5);
});

test('a chord risks all of its cells at once', () => {
  const { odds, bestOdds } = review('..../.*../..**/.**.', [
    ['reveal', 0],
    ['flag', 4],
    ['chord', 0],
  ]).moves[2];
  assert.deepEqual([odds.toFixed(9), bestOdds.toFixed(9)], ['0.666666667', '0.333333333']);
});

test('a 50/50 that nothing could resolve is a forced guess, even while a cell is safe', () => {
  // The first column holds one mine, and both numbers beside it touch both of its cells.
  const { verdict, bestOdds, cause } = review('*...*../.......', [
    ['reveal', 2],
    ['reveal', 0],
  ]).moves[1];
  assert.deepEqual([verdict, bestOdds, cause], ['forced-guess', 0, 'bad-luck']);
});

test('a loss has one cause, and a mine that the numbers showed is never luck', () => {
  const causeOf = (grid, ...played) => review(grid, played).moves.at(-1).cause;
  assert.deepEqual(
    [
      causeOf('*./..', ['reveal', 3], ['reveal', 0]),
      causeOf('..*../..**./.*.../.....', ['reveal', 19], ['reveal', 8]),
      causeOf('..*./..../*...', ['reveal', 0], ['reveal', 3], ['reveal', 8]),
      causeOf('..*../**.../.*.../.....', ['reveal', 19], ['reveal', 2]),
      causeOf('*./..', ['reveal', 3], ['flag', 1], ['chord', 3]),
      causeOf('*./..', ['reveal', 3], ['reveal', 1]),
    ],
    ['bad-luck', 'long-odds', 'needless-guess', 'provable-mine', 'wrong-flag', undefined],
  );
});

test('a small risk is not bad luck where a far smaller one was on offer', () => {
  const wide = `*${'.'.repeat(39)}/${Array(9).fill('.'.repeat(40)).join('/')}`;
  // The other mine could be almost anywhere, while the 1 has eight cells.
  const { odds, cause } = review(wide.replace(/\.$/, '*'), [
    ['reveal', 41],
    ['reveal', 0],
  ]).moves[1];
  assert.deepEqual([odds, cause], [1 / 8, 'long-odds']);
});

test('a game of tangled positions gets verdicts until its work is spent', () => {
  const layout = randomLayout({ width: 40, height: 40, mines: 560, start: 41, seed: 'tangled' });
  const lattice = [...Array(1600).keys()].filter(cell => cell % 2 && Math.floor(cell / 40) % 2);
  const played = lattice.filter(cell => !layout.mined.includes(cell)).map(cell => ['reveal', cell]);
  const { moves, clicks } = reviewGame(playSession(layout, played).snapshot());
  const judged = moves.filter(move => move.verdict).length;
  assert.deepEqual([clicks, judged > 20, judged < clicks], [played.length, true, true]);
});
