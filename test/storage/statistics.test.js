import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyStreak, statisticsOf } from '../../src/storage/statistics.ts';

/** Summaries, newest first, of games given oldest first. */
const history = (...games) =>
  games
    .map((game, index) => ({
      kind: 'mines',
      width: 9,
      height: 9,
      mines: 10,
      noGuess: true,
      id: `${index}`,
      fingerprint: `${index}`,
      startedAt: index,
      result: 'won',
      origin: 'played',
      timeMs: 1,
      ...game,
    }))
    .reverse();

test('assisted, practice, imported and already-seen games set no records', () => {
  const games = history(
    { timeMs: 50 },
    { timeMs: 30 },
    { assisted: true },
    { origin: 'practice' },
    { origin: 'imported' },
    { seen: true },
    { fingerprint: '0' },
    { origin: 'shared', startedAt: -1 },
    { result: 'lost' },
    { timeMs: 90, origin: 'daily' },
  );
  const [{ played, won, best, medianMs, streak, longestStreak }] = statisticsOf(games).values();
  assert.deepEqual([played, won, best.timeMs, medianMs, streak, longestStreak], [7, 6, 30, 50, 1, 2]);
});

test('each board and mode has its own figures, and a peg level may be bettered', () => {
  const level = { kind: 'pegs', rules: 'tally', level: 3, fingerprint: 'same' };
  const groups = statisticsOf(
    history({}, { noGuess: false }, { mines: 11 }, { ...level, timeMs: 9 }, { ...level, timeMs: 4 }),
  );
  assert.deepEqual(
    [...groups.values()].map(group => [group.played, group.best.timeMs]),
    [
      [2, 4],
      [1, 1],
      [1, 1],
      [1, 1],
    ],
  );
});

const bestTimes = (...games) => [...statisticsOf(history(...games)).values()].map(group => group.best?.timeMs);

test('a board counts as seen by the order in which games ended, not in which they began', () => {
  const [original, throughLink] = [{ endedAt: 20 }, { endedAt: 10, origin: 'shared', result: 'lost' }];
  assert.deepEqual(bestTimes({ ...original, fingerprint: 'same' }, { ...throughLink, fingerprint: 'same' }), [
    undefined,
    undefined,
  ]);
});

test('a peg level sets no time after help with it, and keeps one from before', () => {
  const level = { kind: 'pegs', rules: 'trail', level: 1, fingerprint: 'same' };
  assert.deepEqual(bestTimes({ ...level, timeMs: 9 }, { ...level, assisted: true }, level), [9]);
});

test('a shared peg puzzle is no rival to the daily one', () => {
  const given = { kind: 'pegs', rules: 'trail', fixed: true };
  assert.deepEqual(bestTimes({ ...given, origin: 'daily', timeMs: 9 }, { ...given, origin: 'shared' }), [1, 9]);
});

test('a daily won with help joins the days in a row, and one won at a second attempt does not', () => {
  const daily = { daily: '2024-03-01', origin: 'daily', fingerprint: 'same' };
  const streakOf = (...games) => dailyStreak(history(...games), 'mines', '2024-03-01');
  assert.deepEqual([streakOf({ ...daily, assisted: true }), streakOf({ ...daily, result: 'lost' }, daily)], [1, 0]);
});

test('a daily streak runs across months, and waits for today', () => {
  const games = history(
    ...['2024-02-26', '2024-02-28', '2024-02-29', '2024-03-01'].map(daily => ({ daily, origin: 'daily' })),
    { daily: '2024-02-27', origin: 'daily', result: 'lost' },
  );
  assert.deepEqual(
    ['2024-03-01', '2024-03-02', '2024-03-03'].map(today => dailyStreak(games, 'mines', today)),
    [3, 3, 0],
  );
});
