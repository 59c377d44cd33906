// What games achieve: the marks of levels and days, the stars of puzzles, and streaks.
import type { Neighbourhood } from '../mines/rules/neighbourhoods.js';
import { CHAPTER_LENGTH, MOST_STARS } from '../mines/rules/puzzle-choice.js';
import type { RuleName } from '../pegs/board.js';
import { LEVEL_COUNT } from '../pegs/record.js';
import { highestOf, type Achievements } from './achievements.js';
import { addDays, DAILIES, DAY_MARKS, markOf, winsTheDay, type DayMark, type DayResult } from './dailies.js';
import type { Pastime } from './kinds.js';
import type { Standing } from './standing.js';
import type { Summary } from './summary.js';

const LEVEL_MARKS = [undefined, 'solved', 'unaided'] as const;

export type LevelMark = (typeof LEVEL_MARKS)[number];

const levelName = (rules: RuleName, level: number): string => `level ${rules} ${level}`;

const puzzleName = (neighbourhood: Neighbourhood, level: number): string => `puzzle ${neighbourhood} ${level}`;

const dayName = (kind: Pastime, date: string): string => `day ${kind} ${date}`;

const streakName = (kind: Pastime, date: string): string => `streak ${kind} ${date}`;

function ranksOf(game: Summary, standing: Standing): [name: string, rank: number][] {
  if (game.result !== 'won') return [];
  if (game.origin === 'daily' && game.daily)
    return [
      [dayName(game.kind, game.daily), DAY_MARKS.indexOf(markOf(game, standing))],
      [streakName(game.kind, game.daily), Number(winsTheDay(game))],
    ];
  if (game.kind === 'puzzles')
    return typeof game.level === 'number' && standing.counts
      ? [[puzzleName(game.neighbourhood, game.level), game.stars]]
      : [];
  const isLevel = game.kind === 'pegs' && typeof game.level === 'number' && !game.fixed && game.origin !== 'shared';
  return isLevel && standing.counts
    ? [[levelName(game.rules, game.level as number), LEVEL_MARKS.indexOf(standing.timed ? 'unaided' : 'solved')]]
    : [];
}

/** What a history shows to have been achieved. */
export const achievementsIn = (standings: Map<Summary, Standing>): Achievements =>
  highestOf([...standings].flatMap(([game, standing]) => ranksOf(game, standing)));

/** The mark of each numbered level of a rule set, from the first. */
export const levelMarks = (achievements: Achievements, rules: RuleName): LevelMark[] =>
  Array.from(
    { length: LEVEL_COUNT },
    (_, index) => LEVEL_MARKS[Math.min(achievements[levelName(rules, index + 1)] ?? 0, LEVEL_MARKS.length - 1)],
  );

/** The most stars that each puzzle of a chapter has been solved with, from the first. 0 if it has not been. */
export const chapterStars = (achievements: Achievements, neighbourhood: Neighbourhood): number[] =>
  Array.from({ length: CHAPTER_LENGTH }, (_, index) =>
    Math.min(achievements[puzzleName(neighbourhood, index + 1)] ?? 0, MOST_STARS),
  );

/** Undefined for a day that has not been won. */
export function dayWon(achievements: Achievements, kind: Pastime, date: string): DayResult | undefined {
  const rank = Math.min(achievements[dayName(kind, date)] ?? 0, DAY_MARKS.length - 1);
  return rank ? { mark: DAY_MARKS[rank], onTheDay: streakName(kind, date) in achievements } : undefined;
}

/** The marks of the dailies that were won on that very day. Any one of them puts it in the streak. */
export const marksOfDay = (achievements: Achievements, date: string): DayMark[] =>
  DAILIES.flatMap(kind => {
    const won = dayWon(achievements, kind, date);
    return won?.onTheDay ? won.mark : [];
  });

/** Days won in a row, up to `today` or, while that is still to win, the day before. */
export function dailyStreak(achievements: Achievements, today: string): number {
  const wasWon = (daysAgo: number): boolean =>
    DAILIES.some(kind => streakName(kind, addDays(today, -daysAgo)) in achievements);
  const first = wasWon(0) ? 0 : 1;
  let streak = 0;
  while (wasWon(first + streak)) streak++;
  return streak;
}
