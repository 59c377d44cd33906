import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from '../../src/app/screens/review/en.ts';
import { achievementsIn } from '../../src/storage/ranks.ts';
import { standingsOf } from '../../src/storage/standing.ts';

// Node 20 has no navigator, whose languages choose the app's.
globalThis.navigator ??= { languages: ['en'] };
const { achievementOf } = await import('../../src/app/screens/result/achievement.ts');

/** What is said of the game at `index`, among Beginner games that are given oldest first. */
function said(changes, index = changes.length - 1, timeToBeatMs) {
  const usual = { kind: 'mines', width: 9, height: 9, mines: 10, noGuess: true, origin: 'played', result: 'won' };
  const games = changes
    .map((change, at) => ({ ...usual, id: `${at}`, fingerprint: `${at}`, startedAt: at, timeMs: 9000, ...change }))
    .reverse();
  const { headline, notes } = achievementOf(
    `${index}`,
    { standings: standingsOf(games), achievements: achievementsIn(standingsOf(games)) },
    '2027-01-05',
    timeToBeatMs,
  );
  return [headline, ...notes].join(' | ');
}

test('a win is measured against the timed wins of its kind that came before it', () => {
  for (const [expected, ...game] of [
    ['First win on this kind of board', [{ result: 'lost' }, { mines: 11 }, {}]],
    ['First timed win on this kind of board', [{ assisted: true, timeMs: 1 }, {}]],
    ['New best, by 4.3 s', [{ timeMs: 13_300 }, { timeMs: 20_000 }, {}]],
    ['New best, by 0.004 s', [{ timeMs: 9004 }, {}]],
    ['Level with your best', [{}, {}]],
    ['1.5 s off your best of 0:07.5', [{ timeMs: 7500 }, {}]],
    ['First win on this kind of board', [{}, { timeMs: 1 }], 0],
    ['Won with help, so it sets no time', [{}, { assisted: true, timeMs: 1 }], 1, 5000],
    ['Practice, so it sets no time', [{ origin: 'practice' }]],
    ['First win on this kind of board | You beat their time by 1 s.', [{ origin: 'shared' }], 0, 10_000],
    ['First win on this kind of board | 1 s behind their time.', [{ origin: 'shared' }], 0, 8000],
  ])
    assert.equal(said(...game), expected);
});

test('only the first win of a day tells of the streak', () => {
  const days = ['04', '05', '05'].map(day => ({ origin: 'daily', daily: `2027-01-${day}`, fingerprint: day }));
  assert.deepEqual(
    [said(days, 1), said(days, 2)],
    ['Level with your best | 2 days in a row.', 'Seen before, so it sets no time'],
  );
});

test('a review names only the kinds of guess that were made', () => {
  assert.deepEqual(
    [en.wonWith(2, 0), en.wonWith(0, 1), en.wonWith(1, 2)],
    ['Won, with 2 forced guesses.', 'Won, with 1 needless guess.', 'Won, with 1 forced guess and 2 needless guesses.'],
  );
});

test('the last peg level, and the last to be solved, are a finale', () => {
  const endsWithFinale = levels => {
    const usual = { kind: 'pegs', rules: 'trail', origin: 'played', result: 'won', timeMs: 9000 };
    const standings = standingsOf(
      levels.map((level, at) => ({ ...usual, level, id: `${at}`, fingerprint: `${level}`, startedAt: at })).reverse(),
    );
    return (
      'finale' in
      achievementOf(`${levels.length - 1}`, { standings, achievements: achievementsIn(standings) }, '2027-01-05')
    );
  };
  const downward = Array.from({ length: 60 }, (_, index) => 60 - index);
  assert.deepEqual([[59], [60], downward, [...downward, 1]].map(endsWithFinale), [false, true, true, false]);
});
