// Positions whose number of mines is not known, and parts of boards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { explainData } from '../../src/mines/explain/explain.ts';
import { readPosition } from '../../src/mines/formats/mine-position.ts';
import { positionLine } from '../../src/mines/formats/position-text.ts';
import { mineOdds, parsePosition } from '../../src/mines/index.ts';
import { withBeyond } from '../../src/mines/rules/part.ts';
import { BEYOND, CodedPosition, COVERED } from '../../src/mines/rules/position.ts';
import { oddsOfData } from '../../src/mines/solver/odds.ts';
import { holds, layouts, refusal } from '../support/arbitraries.js';
import { allLayouts, cellsOf, coveredCells, positionOf } from '../support/logic.js';

const opened = (layout, picks) =>
  positionOf(
    layout,
    cellsOf(layout).filter(cell => !layout.mined.includes(cell) && picks[cell % picks.length]),
  );
const picks = fc.array(fc.boolean(), { minLength: 7, maxLength: 23 });
const codeOf = face => (face === 'covered' ? COVERED : face);

test('without the number of mines, a claim holds for every number, and the numbers that would settle it are exact', () => {
  const kinds = new Set();
  holds(400, layouts(4), picks, (layout, picks) => {
    const position = opened(layout, picks);
    const covered = coveredCells(position);
    fc.pre(covered.length <= 11 && covered.length > layout.mined.length);
    const byCount = [...Array(covered.length + 1).keys()].map(mines => allLayouts({ ...position, mines }));
    const isSafeIn = (some, cell) => some.length > 0 && some.every(mined => !mined.includes(cell));
    const data = {
      ...position,
      mines: NaN,
      codes: Int8Array.from(cellsOf(position), cell => codeOf(position.at(cell))),
    };
    const [odds, all] = [oddsOfData(data), byCount.flat()];
    for (const cell of covered)
      assert.equal(odds[cell], isSafeIn(all, cell) ? 0 : all.every(mined => mined.includes(cell)) ? 1 : NaN);

    const answer = explainData({ position: data });
    kinds.add(answer.kind);
    assert.equal(
      answer.kind === 'safe',
      covered.some(cell => isSafeIn(all, cell)),
    );
    assert.ok(answer.steps.every(step => step.technique !== 'count'));
    if (answer.kind === 'safe') return assert.ok(isSafeIn(all, answer.cell));
    assert.deepEqual([answer.odds, odds[answer.cell]], [NaN, NaN]);
    assert.deepEqual(
      answer.settledBy,
      [...byCount.keys()].filter(mines => covered.some(cell => isSafeIn(byCount[mines], cell))),
    );
  });
  assert.equal(kinds.size, 2);
});

test('what is proved in a part of a board is true of the whole, and no cell out of view is chosen', () => {
  let proved = 0;
  holds(
    300,
    layouts(8, 0.25),
    picks,
    fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
    (layout, picks, goesOn) => {
      const [left, right, top, bottom] = goesOn.map(Number);
      const size = { width: layout.width - left - right, height: layout.height - top - bottom };
      fc.pre(size.width > 1 && size.height > 1 && goesOn.includes(true));
      const whole = opened(layout, picks);
      const inView = cellsOf(size).map(
        cell => (Math.floor(cell / size.width) + top) * layout.width + (cell % size.width) + left,
      );
      fc.pre(inView.some(cell => whole.at(cell) === 'covered' && !layout.mined.includes(cell)));
      const part = withBeyond(
        { ...size, mines: 1, codes: Int8Array.from(inView, cell => codeOf(whole.at(cell))) },
        goesOn,
      );
      assert.deepEqual(readPosition(positionLine(part)), part);
      oddsOfData(part).forEach((odds, cell) => assert.notEqual(odds, Number(!layout.mined.includes(cell))));
      const { kind, cell, settledBy } = explainData({ position: part });
      assert.deepEqual([part.codes[cell] === BEYOND, settledBy], [false, undefined]);
      if (kind === 'safe') proved++;
    },
  );
  assert.ok(proved > 50);
});

test('the guess is the cell that is safest at the usual density', () => {
  // The cells around the 1 have one chance in eight, and those around the 4 one in two.
  const { kind, cell } = explainData({ position: readPosition('9x3x?/HHHHHHHHH/H4HHHHH1H/HHHHHHHHH') });
  assert.deepEqual([kind, cell % 9 >= 6], ['guess', true]);
});

test('the public functions refuse a position without its number of mines, and an X needs one', () => {
  const data = readPosition('3x1x?/1HX');
  assert.throws(() => parsePosition('3x1x?/1HH'), refusal('invalid-file', /does not give its number of mines/));
  assert.throws(() => mineOdds(new CodedPosition(data, data.codes)), refusal('invalid-argument'));
  assert.throws(() => readPosition('3x1x1/1HX'), refusal('invalid-argument', /"X"/));
});
