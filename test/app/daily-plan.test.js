import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyPlan } from '../../src/app/given/daily-plan.ts';
import { isDate } from '../../src/app/base/local-time.ts';
import { hash } from '../../src/core/random.ts';
import { noGuessLayout } from '../../src/mines/index.ts';
import { generatePuzzle } from '../../src/pegs/generate.ts';

function describe(date) {
  const { mines, pegs } = dailyPlan(date);
  const boards = [noGuessLayout(mines), generatePuzzle(pegs)].map(board => hash(JSON.stringify(board), 0));
  return [date, mines.mines, mines.grade, pegs.rules, pegs.level, ...boards].join(' ');
}

test('days before the first shaped week keep their boards, and the week then rises, the same in every release', () => {
  const dates = [
    '2025-03-01',
    '2026-12-27',
    '2026-12-28',
    '2026-12-29',
    '2026-12-30',
    '2026-12-31',
    '2027-01-01',
    '2027-01-02',
    '2027-01-03',
    '2027-01-04',
  ];
  assert.deepEqual(dates.map(describe), [
    '2025-03-01 40  tally medium 2074286534 3417461729',
    '2026-12-27 40  tally medium 1036153195 3953386932',
    '2026-12-28 10 easy trail easy 1111663510 2256298',
    '2026-12-29 40 easy tally easy 1115630929 1789402981',
    '2026-12-30 40 medium trail medium 3327716169 1643989868',
    '2026-12-31 40 hard tally medium 2697121957 817125412',
    '2027-01-01 99 hard trail medium 2748992567 812716620',
    '2027-01-02 99 fiendish tally hard 3499888448 1263126734',
    '2027-01-03 130 fiendish trail hard 2933166017 2004064510',
    '2027-01-04 10 easy tally easy 2552492513 2715713918',
  ]);
});

test('only a day that exists is a date', () => {
  const texts = ['2024-02-29', '2025-02-29', '2025-13-01', '2025-04-31', '2025-1-1', '2025-01-01T00:00', 'today', ''];
  assert.deepEqual(texts.filter(isDate), ['2024-02-29']);
});
