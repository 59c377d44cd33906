// What the player has achieved. It only grows, so deleting a game takes nothing away, and copies merge in any order.
import { fields, wholeNumber } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT, type GameKind } from '../core/record.js';
import type { Neighbourhood } from '../mines/rules/neighbourhoods.js';
import { CHAPTER_LENGTH, MOST_STARS } from '../mines/rules/puzzle-choice.js';
import type { RuleName } from '../pegs/board.js';
import { LEVEL_COUNT } from '../pegs/record.js';
import { DAY_MARKS, markOf, winsTheDay, type DayResult } from './dailies.js';
import { ask } from './database.js';
import { unwrap } from './records.js';
import { because } from './refusals.js';
import type { Standing } from './standing.js';
import type { Summary } from './summary.js';

const KEY = 'achievements';

/** The rank of each thing achieved, from 1. Higher is better. Names that this version does not know are kept. */
export type Achievements = Record<string, number>;

const LEVEL_MARKS = [undefined, 'solved', 'unaided'] as const;
export type LevelMark = (typeof LEVEL_MARKS)[number];

const levelName = (rules: RuleName, level: number): string => `level ${rules} ${level}`;
const puzzleName = (neighbourhood: Neighbourhood, level: number): string => `puzzle ${neighbourhood} ${level}`;
const dayName = (kind: GameKind, date: string): string => `day ${kind} ${date}`;
const streakName = (kind: GameKind, date: string): string => `streak ${kind} ${date}`;

function ranksOf(game: Summary, standing: Standing): [name: string, rank: number][] {
  if (game.result !== 'won') return [];
  if (game.kind === 'puzzles')
    return typeof game.level === 'number' && standing.counts
      ? [[puzzleName(game.neighbourhood, game.level), game.stars]]
      : [];
  if (game.origin === 'daily' && game.daily)
    return [
      [dayName(game.kind, game.daily), DAY_MARKS.indexOf(markOf(game, standing))],
      [streakName(game.kind, game.daily), Number(winsTheDay(game))],
    ];
  const isLevel = game.kind === 'pegs' && typeof game.level === 'number' && !game.fixed && game.origin !== 'shared';
  return isLevel && standing.counts
    ? [[levelName(game.rules, game.level as number), LEVEL_MARKS.indexOf(standing.timed ? 'unaided' : 'solved')]]
    : [];
}

function highestOf(ranks: [name: string, rank: number][]): Achievements {
  const highest = new Map<string, number>();
  for (const [name, rank] of ranks) if (rank > (highest.get(name) ?? 0)) highest.set(name, rank);
  return Object.fromEntries(highest);
}

/** What a history shows to have been achieved. */
export const achievementsIn = (standings: Map<Summary, Standing>): Achievements =>
  highestOf([...standings].flatMap(([game, standing]) => ranksOf(game, standing)));

export const mergeAchievements = (...copies: Achievements[]): Achievements =>
  highestOf(copies.flatMap(copy => Object.entries(copy)));

export const addsTo = (known: Achievements, found: Achievements): boolean =>
  Object.entries(found).some(([name, rank]) => rank > (known[name] ?? 0));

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
export function dayWon(achievements: Achievements, kind: GameKind, date: string): DayResult | undefined {
  const rank = Math.min(achievements[dayName(kind, date)] ?? 0, DAY_MARKS.length - 1);
  return rank ? { mark: DAY_MARKS[rank], onTheDay: streakName(kind, date) in achievements } : undefined;
}

/** Days won in a row, up to `today` or, while that is still to win, the day before. */
export function dailyStreak(achievements: Achievements, kind: GameKind, today: string): number {
  const wasWon = (daysAgo: number): boolean =>
    streakName(kind, new Date(Date.parse(today) - daysAgo * 86_400_000).toISOString().slice(0, 10)) in achievements;
  const first = wasWon(0) ? 0 : 1;
  let streak = 0;
  while (wasWon(first + streak)) streak++;
  return streak;
}

export const checkAchievements = (value: unknown): Achievements =>
  highestOf(Object.entries(fields(KEY, value)).map(([name, rank]) => [name, wholeNumber(name, rank, 0, 1e9)]));

/** Throws if they are unreadable. */
export async function getAchievements(store: IDBObjectStore): Promise<Achievements> {
  const stored: unknown = await ask(store.get(KEY));
  if (stored === undefined) return {};
  const what = because('theAchievements');
  return blaming('invalid-record', because('damaged', { what }), () => checkAchievements(unwrap(what, stored).value));
}

/** Throws rather than overwrite what it cannot read. */
export async function addAchievements(store: IDBObjectStore, found: Achievements): Promise<void> {
  const known = await getAchievements(store);
  if (addsTo(known, found)) store.put({ format: FORMAT, value: mergeAchievements(known, found) }, KEY);
}
