import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { mineOdds, parsePosition, randomLayout } from '../../src/mines/index.ts';
import { clueNumbers } from '../../src/mines/rules/layout.ts';
import { holds, layouts, refusal } from '../support/arbitraries.js';
import { allLayouts, isOpen, positionOf } from '../support/logic.js';

function assertOdds(odds, expectedAt) {
  odds.forEach((value, cell) => {
    const expected = expectedAt(cell);
    const certain = expected === 0 || expected === 1;
    assert.ok(
      certain ? value === expected : value > 0 && value < 1 && Math.abs(value - expected) < 1e-9,
      `Cell ${cell}: ${value}, not ${expected}`,
    );
  });
}

test('the odds agree with every counted case', () => {
  const cases = JSON.parse(readFileSync('test/fixtures/odds.json', 'utf8'));
  assert.equal(cases.length, 157);
  for (const { position: text, near, elsewhere } of cases) {
    const position = parsePosition(text);
    assertOdds(mineOdds(position), cell => (isOpen(position, cell) ? 0 : (near[cell] ?? elsewhere)));
  }
});

test('the odds agree with brute force, and a position that nothing fits is refused', () => {
  holds(
    600,
    layouts(5, 0.2),
    fc.array(fc.nat(24), { maxLength: 14, size: 'max' }),
    fc.constantFrom(0, 0, 0, 1, -1),
    (layout, picks, miscount) => {
      const opened = picks.filter(cell => cell < layout.width * layout.height && !layout.mined.includes(cell));
      const position = { ...positionOf(layout, opened), mines: Math.max(0, layout.mined.length + miscount) };
      const fits = allLayouts(position);
      if (!fits.length) return assert.throws(() => mineOdds(position), refusal('impossible-position'));
      assertOdds(mineOdds(position), cell => fits.filter(mined => mined.includes(cell)).length / fits.length);
    },
  );
});

test('clues that contradict each other are refused', () => {
  for (const text of ['3x1x1\n1H0', '2x1x1\n11', '3x2x2\n121\n0HH', '3x3x2\n1HH\n3HH\n1HH']) {
    assert.throws(() => mineOdds(parsePosition(text)), refusal('impossible-position', /No layout fits/));
  }
});

test('flags are no evidence', () => {
  assert.deepEqual(mineOdds(parsePosition('3x2x2\n1FH\nF?O')), mineOdds(parsePosition('3x2x2\n1HH\nHHH')));
});

test('very slight odds do not read as safe', () => {
  // These 127 ones need at least 64 mines, and with only one to spare the rest of the board is all but empty.
  const strip = Array.from({ length: 255 }, (_, x) => (x % 2 && x < 254 ? '1' : 'H')).join('');
  const rows = ['H'.repeat(255), strip, ...Array(253).fill('H'.repeat(255))];
  const odds = mineOdds(parsePosition(`255x255x65\n${rows.join('\n')}`));
  assert.equal(odds.filter(value => value === 0).length, 127);
  assert.ok(Math.abs(odds.reduce((sum, value) => sum + value) - 65) < 1e-7);
});

test('a count that overflows doubles stays exact', () => {
  // Lone ones, each with a mine among its own eight cells: 8 to the 1,764th arrangements.
  const row = y => Array.from({ length: 168 }, (_, x) => (x % 4 === 1 && y % 4 === 1 ? '1' : 'H')).join('');
  const odds = mineOdds(
    parsePosition(`168x168x${1764 + 3087}\n${Array.from({ length: 168 }, (_, y) => row(y)).join('\n')}`),
  );
  assertOdds(odds, cell => {
    const [x, y] = [cell % 4, Math.floor(cell / 168) % 4];
    return x === 3 || y === 3 ? 0.25 : x === 1 && y === 1 ? 0 : 0.125;
  });
});

test('a position that is too tangled is refused, not estimated', () => {
  const layout = randomLayout({ width: 80, height: 80, mines: 2200, start: 0, seed: 'tangle' });
  const numbers = clueNumbers(layout);
  const at = cell => (cell % 2 && Math.floor(cell / 80) % 2 && numbers[cell] < 9 ? numbers[cell] : 'covered');
  assert.throws(() => mineOdds({ width: 80, height: 80, mines: 2200, at }), refusal('too-complex'));
  assert.deepEqual([...mineOdds(parsePosition('3x1x1\n1HH'))], [0, 1, 0]);
});
