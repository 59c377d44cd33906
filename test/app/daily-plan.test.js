import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailiesOf, dailyPlan } from '../../src/app/given/daily-plan.ts';
import { isDate } from '../../src/app/base/local-time.ts';
import { hash } from '../../src/core/random.ts';
import { minePuzzle, noGuessLayout } from '../../src/mines/index.ts';
import { generatePuzzle } from '../../src/pegs/generate.ts';

function describe(date) {
  const { mines, puzzles, pegs } = dailyPlan(date);
  const boards = [noGuessLayout(mines), generatePuzzle(pegs), ...(puzzles ? [minePuzzle(puzzles)] : [])].map(board =>
    hash(JSON.stringify(board), 0),
  );
  return [
    date,
    mines.mines,
    mines.grade,
    pegs.rules,
    pegs.level,
    ...(puzzles ? [puzzles.neighbourhood, puzzles.level] : []),
    ...boards,
  ].join(' ');
}

test('the days before there were three dailies keep their boards, and have no Puzzle', () => {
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
  ];
  assert.deepEqual(
    dates.flatMap(dailiesOf),
    dates.flatMap(() => ['mines', 'pegs']),
  );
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
  ]);
});

test('from then on the week rises, and the Puzzle goes round the chapters, the same in every release', () => {
  const dates = ['04', '05', '06', '07', '08', '09', '10', '11'].map(day => `2027-01-${day}`);
  assert.deepEqual(dates.map(describe), [
    '2027-01-04 18 easy tally easy square easy 3613611958 2715713918 1550656903',
    '2027-01-05 20 medium trail easy hex easy 3593656033 995961822 2906268034',
    '2027-01-06 25 medium tally medium cross medium 2701132052 1564252716 31643438',
    '2027-01-07 25 hard trail medium knight medium 3137926938 2861365698 1492388633',
    '2027-01-08 31 hard tally medium square hard 4213153237 878848882 4058206727',
    '2027-01-09 33 fiendish trail hard hex hard 3205685598 2666421076 1900162256',
    '2027-01-10 37 fiendish tally hard cross expert 802371381 2845165865 814709125',
    '2027-01-11 18 easy trail easy knight easy 2074417069 2308138728 667390451',
  ]);
});

test('only a day that exists is a date', () => {
  const texts = ['2024-02-29', '2025-02-29', '2025-13-01', '2025-04-31', '2025-1-1', '2025-01-01T00:00', 'today', ''];
  assert.deepEqual(texts.filter(isDate), ['2024-02-29']);
});
