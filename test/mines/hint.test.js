import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bestGuess, hint, MineGame, mineOdds, parsePosition, randomLayout } from '../../src/mines/index.ts';
import { around, holds, layouts, refusal } from '../support/arbitraries.js';
import { allLayouts, cluesOf, coveredCells, follows, isProof, positionOf } from '../support/logic.js';

function assertSimplest(position, { cell, steps }) {
  assert.ok(isProof(position, steps, cell), 'Every step follows from its clues');
  steps.forEach((step, index) => {
    const withStep = (...replacement) => steps.toSpliced(index, 1, ...replacement);
    if (index < steps.length - 1) assert.ok(!isProof(position, withStep(), cell), 'No step is spare');
    for (const clue of step.clues)
      assert.ok(
        !isProof(position, withStep({ ...step, clues: step.clues.filter(other => other !== clue) }), cell),
        'No clue is spare',
      );
    if (step.usesMineCount)
      assert.ok(!follows(position, cluesOf(position), false, new Map(), cell, false), 'The mine count comes last');
  });
}

test('every hint of whole games is a proof with nothing to spare, or an honest guess', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const layout = randomLayout({ width: 9, height: 8, mines: 16, start: 30, seed: `${seed}`, opening: true });
    const game = new MineGame(layout);
    for (game.reveal(30); game.status === 'playing';) {
      const { position } = game;
      const answer = hint(position);
      if (answer.kind === 'safe') assertSimplest(position, answer);
      else assert.ok(coveredCells(position).every(cell => mineOdds(position)[cell] > 0));
      for (const step of answer.steps) kinds.add(step.usesMineCount ? 'count' : Math.min(step.clues.length, 3));
      game.reveal(
        layout.mined.includes(answer.cell)
          ? coveredCells(position).find(cell => !layout.mined.includes(cell))
          : answer.cell,
      );
    }
  }
  assert.deepEqual(kinds, new Set([1, 2, 3, 'count']));
});

const scattered = [layouts(5, 0.25), fc.array(fc.nat(24), { minLength: 3, maxLength: 14, size: 'max' })];

function openSome(layout, picks) {
  const position = positionOf(
    layout,
    picks.filter(cell => cell < layout.width * layout.height && !layout.mined.includes(cell)),
  );
  fc.pre(coveredCells(position).length > position.mines);
  return position;
}

test('a safe cell is found exactly when there is one, by a single clue where one will do', () => {
  holds(300, ...scattered, (layout, picks) => {
    const position = openSome(layout, picks);
    const fits = allLayouts(position);
    const answer = hint(position);
    assert.equal(
      answer.kind === 'safe',
      coveredCells(position).some(cell => fits.every(mined => !mined.includes(cell))),
    );
    if (answer.kind === 'safe') assertSimplest(position, answer);
    if (cluesOf(position).some(clue => position.at(clue) === 0))
      assert.deepEqual(
        answer.steps.map(step => step.clues.length),
        [1],
      );
  });
});

test('where only the mine count decides, the hint says so', () => {
  assert.deepEqual(hint(parsePosition('5x1x1\nH1HHH')).steps, [
    { clues: [1], usesMineCount: true, safe: [3, 4], mined: [] },
  ]);
});

test('where only overlapping clues decide, the hint names them, whatever the flags say', () => {
  for (const row of ['HHHH', 'HFFH']) {
    assert.deepEqual(hint(parsePosition(`4x3x3\n11HH\n${row}\nHHHH`)), {
      kind: 'safe',
      cell: 2,
      steps: [{ clues: [0, 1], usesMineCount: false, safe: [2, 6], mined: [] }],
    });
  }
});

test('a finished or impossible position has no hint', () => {
  for (const solve of [hint, bestGuess]) {
    assert.throws(() => solve(parsePosition('2x1x1\n1H')), refusal('invalid-argument', /open already/));
    assert.throws(() => solve(parsePosition('4x1x2\n0H1H')), refusal('impossible-position'));
  }
});

/** How many of `fits` the best strategy wins after opening `cell`. */
function winsAfter(size, fits, cell, left) {
  const rest = left.filter(other => other !== cell);
  const parts = [];
  for (const mined of fits)
    if (!mined.includes(cell))
      (parts[around(cell, size).filter(other => mined.includes(other)).length] ??= []).push(mined);
  return parts.reduce(
    (sum, part) => sum + (part.length === 1 ? 1 : Math.max(...rest.map(next => winsAfter(size, part, next, rest)))),
    0,
  );
}

test('in a small endgame the best guess wins as often as any move can', () => {
  holds(200, layouts(4, 0.3), scattered[1], (layout, picks) => {
    const position = openSome(
      layout,
      picks.map(pick => pick % 16),
    );
    const covered = coveredCells(position);
    fc.pre(covered.length <= 7);
    const wins = cell => winsAfter(position, allLayouts(position), cell, covered);
    assert.equal(wins(bestGuess(position)), Math.max(...covered.map(wins)));
  });
});

test('an untouched board is best started in a corner', () => {
  assert.ok([0, 29, 450, 479].includes(bestGuess({ width: 30, height: 16, mines: 99, at: () => 'covered' })));
});
