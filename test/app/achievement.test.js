import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from '../../src/app/screens/review/en.ts';
import { ratedWinsIn, winsAgainstPar } from '../../src/storage/form.ts';
import { achievementsIn } from '../../src/storage/ranks.ts';
import { standingsOf } from '../../src/storage/standing.ts';
import '../support/english.js';

const { achievementOf } = await import('../../src/app/screens/result/achievement.ts');

/** What the game at `index` comes to, among games that are given oldest first. */
function achieved(usual, changes, index = changes.length - 1, bests = {}) {
  const games = changes.map((change, at) => ({
    ...{ origin: 'played', result: 'won', id: `${at}`, fingerprint: `${at}`, startedAt: 1000 * at, timeMs: 9000 },
    ...usual,
    ...change,
  }));
  const standings = standingsOf(games.toReversed());
  const wins = ratedWinsIn(winsAgainstPar(standings));
  return achievementOf(games[index], { standings, wins, achievements: achievementsIn(standings), carried: { bests } });
}

function said(...game) {
  const { note, isRecord } = achieved({ kind: 'mines', width: 9, height: 9, mines: 10, noGuess: true }, ...game);
  return isRecord ? `Record: ${note}` : note;
}

const rated = (parMs, more) => ({ rating: { parMs, needlessGuesses: 0 }, ...more });

test('a win is measured against the timed wins of its kind that came before it, and a first one is no record', () => {
  for (const [expected, ...game] of [
    ['', [{ result: 'lost' }, { mines: 11 }, {}]],
    ['', [{ assisted: true, timeMs: 1 }, {}]],
    ['Record: New best, by 4.3 s', [{ timeMs: 13_300 }, { timeMs: 20_000 }, {}]],
    ['Record: New best, by 0.004 s', [{ timeMs: 9004 }, {}]],
    ['Level with your best', [{}, {}]],
    ['1.5 s off your best of 0:07.5', [{ timeMs: 7500 }, {}]],
    ['2 s off your best of 0:07.0', [{ timeMs: 9500 }, {}], 1, { 'mines 9x9/10 no-guess': 7000 }],
    ['', [{}, { timeMs: 1 }], 0],
    ['Won with help, so it sets no time', [{}, { assisted: true, timeMs: 1 }]],
    ['Practice, so it sets no time', [{ origin: 'practice' }]],
  ])
    assert.equal(said(...game), expected);
});

test('dailies of every size share one record, against par', () => {
  const daily = (mines, parMs) => rated(parMs, { origin: 'daily', daily: '2027-01-04', grade: 'easy', mines });
  assert.equal(said([daily(10, 10_000), daily(20, 18_000)]), 'Record: Your best daily yet, against par');
  assert.equal(said([daily(10, 18_000), daily(20, 10_000)]), '1 more unaided win will show your form.');
  assert.equal(
    said([daily(10, 10_000), daily(20, 18_000)], 1, { daily: 40 }),
    '1 more unaided win will show your form.',
  );
});

test('a win with nothing to beat tells of the form, and a higher rank is a record', () => {
  const wins = [9000, 7500, 7500, 30_000, 30_000].map((parMs, at) => rated(parMs, { mines: 10 + at }));
  assert.deepEqual(
    [0, 2, 3, 4].map(index => said(wins, index)),
    [
      '2 more unaided wins will show your form.',
      'Record: Your form: Digger',
      'Your form: Digger · 10% over par',
      'Record: Your form has risen to Scout',
    ],
  );
});

test('a review names only the kinds of guess that were made', () => {
  assert.deepEqual(
    [en.wonWith(2, 0), en.wonWith(0, 1), en.wonWith(1, 2)],
    ['Won, with 2 forced guesses.', 'Won, with 1 needless guess.', 'Won, with 1 forced guess and 2 needless guesses.'],
  );
});

test('the last peg level, and the last to be solved, are a finale', () => {
  const endsWithFinale = levels =>
    'finale' in
    achieved(
      { kind: 'pegs', rules: 'trail' },
      levels.map(level => ({ level, fingerprint: `${level}` })),
    );
  const downward = Array.from({ length: 60 }, (_, index) => 60 - index);
  assert.deepEqual([[59], [60], downward, [...downward, 1]].map(endsWithFinale), [false, true, true, false]);
});
