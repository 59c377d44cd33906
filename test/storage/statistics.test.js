import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winsAgainstPar } from '../../src/storage/form.ts';
import { achievementsIn, dailyStreak, dayWon } from '../../src/storage/ranks.ts';
import { standingsOf } from '../../src/storage/standing.ts';
import { statisticsOf } from '../../src/storage/statistics.ts';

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

test('a shared peg puzzle keeps a time, and the daily one, which is played for stars, keeps none', () => {
  const given = { kind: 'pegs', rules: 'trail', fixed: true };
  assert.deepEqual(bestTimes({ ...given, origin: 'daily', timeMs: 9 }, { ...given, origin: 'shared' }), [1]);
});

test('a day joins the streak when it is won on that day, with help or at any attempt, but not later', () => {
  const daily = { daily: '2024-03-01', origin: 'daily', fingerprint: 'same' };
  const resultOf = (...played) => {
    const games = history(...played.map(game => ({ ...daily, ...game })));
    const achievements = achievementsIn(standingsOf(games));
    const { mark, onTheDay = false } = dayWon(achievements, 'mines', daily.daily) ?? {};
    assert.equal(dailyStreak(achievements, daily.daily), Number(onTheDay));
    return [mark, onTheDay];
  };
  const lost = { result: 'lost' };
  assert.deepEqual(
    [
      resultOf({ rating: { needlessGuesses: 0 } }),
      resultOf({}, lost),
      resultOf({ assisted: true }),
      resultOf(lost, {}),
      resultOf(lost),
      resultOf(lost, { late: true }),
    ],
    [
      ['clean', true],
      ['first', true],
      ['helped', true],
      ['won', true],
      [undefined, false],
      ['won', false],
    ],
  );
});

test('a chosen grade and Forgiving have their own figures, and a grade that was not chosen has none', () => {
  const games = history(
    { timeMs: 9 },
    { timeMs: 8, boardGrade: 'easy' },
    { timeMs: 7, grade: 'easy' },
    { timeMs: 6, noGuess: false, forgiving: true },
    { timeMs: 5, noGuess: false },
  );
  assert.deepEqual(
    [...statisticsOf(games).values()].map(({ best, played }) => [best.timeMs, played]),
    [
      [5, 1],
      [6, 1],
      [7, 1],
      [8, 2],
    ],
  );
});

test('a daily streak runs across months, and waits for today', () => {
  const games = history(
    ...['2024-02-26', '2024-02-28', '2024-02-29', '2024-03-01'].map(daily => ({ daily, origin: 'daily' })),
    { daily: '2024-02-27', origin: 'daily', result: 'lost' },
  );
  assert.deepEqual(
    ['2024-03-01', '2024-03-02', '2024-03-03'].map(today => dailyStreak(achievementsIn(standingsOf(games)), today)),
    [3, 3, 0],
  );
});

test('a player’s own replays have records apart, by when they were played, and a known board sets none', () => {
  const replay = { origin: 'imported', own: true, endedAt: 99 };
  const games = history(
    { timeMs: 50 },
    { ...replay, timeMs: 3, fingerprint: 'twice', startedAt: 20 },
    { ...replay, timeMs: 9, fingerprint: 'twice', startedAt: 10, endedAt: 100 },
    { ...replay, timeMs: 2, seen: true },
    { ...replay, timeMs: 1, own: undefined },
  );
  assert.deepEqual(
    Array.from(statisticsOf(games), ([key, { best, played }]) => [key.split(' ')[2], best.timeMs, played]),
    [
      ['imported', 9, 3],
      ['no-guess', 50, 1],
    ],
  );
  assert.deepEqual(
    winsAgainstPar(standingsOf(games)).map(game => game.timeMs),
    [50],
  );
});
