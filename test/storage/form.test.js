import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { mergeCarried, newsIn, NOTHING_CARRIED } from '../../src/storage/carried.ts';
import { formOf } from '../../src/storage/form.ts';
import { achievementsIn, dailyStreak, dayWon } from '../../src/storage/ranks.ts';
import { standingsOf } from '../../src/storage/standing.ts';
import { groupOf, sortOfGroup, statisticsOf } from '../../src/storage/statistics.ts';
import { starsOfPegs } from '../../src/storage/summary.ts';
import { holds } from '../support/arbitraries.js';

const formFrom = percents => formOf(percents.map((percent, at) => [at, percent]));

test('form is the median of the last ten wins, from the third on', () => {
  assert.equal(formFrom([50, 50]), undefined);
  assert.deepEqual(formFrom([300, 100, 1]), { percent: 100, rank: 'scout', next: 'sapper' });
  assert.deepEqual(formFrom([300, 101, 1]), { percent: 101, rank: 'digger', next: 'scout' });
  assert.deepEqual(formFrom([...Array(20).fill(200), ...Array(6).fill(20)]), {
    percent: 20,
    rank: 'ace',
    next: undefined,
  });
});

const dailies = (...games) =>
  games
    .map(([kind, day, more], at) => ({
      ...{ kind, origin: 'daily', daily: `2027-01-0${day}`, result: 'won', timeMs: 9000, grade: 'easy' },
      ...{ id: `${at}`, fingerprint: `${kind} ${day}`, startedAt: at, ...more },
    }))
    .reverse();

test('any daily keeps the one streak, on its own day', () => {
  const streakOf = (...games) => dailyStreak(achievementsIn(standingsOf(dailies(...games))), '2027-01-07');
  assert.equal(streakOf(['mines', 4], ['puzzles', 5], ['pegs', 6]), 3);
  assert.equal(streakOf(['mines', 4], ['puzzles', 5, { late: true }], ['pegs', 6], ['mines', 7]), 2);
});

test('a day tells a clean first attempt from any other win', () => {
  const markOf = (kind, ...attempts) =>
    dayWon(achievementsIn(standingsOf(dailies(...attempts.map(more => [kind, 4, more])))), kind, '2027-01-04').mark;
  const guessed = needlessGuesses => ({ rating: { parMs: 1, needlessGuesses } });
  assert.deepEqual(
    [
      markOf('mines', guessed(0)),
      markOf('mines', guessed(1)),
      markOf('mines', { result: 'lost' }, guessed(0)),
      markOf('mines', { ...guessed(0), assisted: true }),
      markOf('puzzles', { stars: 3 }),
      markOf('puzzles', { stars: 2 }, { stars: 3 }),
    ],
    ['clean', 'first', 'won', 'helped', 'clean', 'first'],
  );
});

test('a peg daily loses a star for each retreat, for a fresh start and for help', () => {
  const stars = (types, more) =>
    starsOfPegs({ moves: types.split(' ').map(type => [0, type, 0]), assisted: false, ...more });
  assert.deepEqual(
    [
      stars('flip'),
      stars('flip flip undo undo'),
      stars('flip undo flip undo'),
      stars('flip', { seen: true }),
      stars('flip', { assisted: true }),
    ],
    [3, 2, 1, 2, 2],
  );
});

test('no daily has a best time of its own, but the earliest stay among the Intermediate games', () => {
  const old = { width: 16, height: 16, mines: 40, noGuess: true, grade: undefined };
  const games = dailies(['mines', 1, old], ['mines', 4], ['pegs', 4]);
  assert.deepEqual([...statisticsOf(games).keys()], ['mines 16x16/40 no-guess']);
});

test('a group is known by its key, unless no other device could deal it', () => {
  const known = ['mines 9x9/10 no-guess easy', 'mines 30x16/99 classic', 'pegs trail hard', 'pegs classic '];
  assert.deepEqual(known.map(sortOfGroup).map(groupOf), known);
  const others = ['mines 9x9/10 shared', 'pegs trail given', 'mines <b> classic', 'mines NaNxNaN/NaN classic', ''];
  assert.deepEqual(others.filter(sortOfGroup), []);
});

test('progress merges alike in either order, and once sent both ways has no news', () => {
  const figures = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.integer({ min: 1, max: 4 }));
  const wins = fc.array(fc.tuple(fc.nat(30), fc.nat(2)), { maxLength: 14 });
  const carried = fc.record({ achievements: figures, bests: figures, wins, lessons: fc.subarray(['x', 'y']) });
  holds(300, carried, carried, (a, b) => {
    assert.deepEqual(mergeCarried(a, b), mergeCarried(b, a));
    const [here, there] = [mergeCarried(a, newsIn(b, a)), mergeCarried(b, newsIn(a, b))];
    assert.deepEqual([newsIn(here, there), newsIn(there, here)], [NOTHING_CARRIED, NOTHING_CARRIED]);
    assert.deepEqual(formOf(here.wins), formOf(there.wins));
  });
});
