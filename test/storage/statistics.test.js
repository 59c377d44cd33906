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
