// How the player did on each day's daily board. Dates are YYYY-MM-DD.
import { MOST_STARS } from '../mines/rules/puzzle-choice.js';
import type { Pastime } from './kinds.js';
import type { Standing } from './standing.js';
import type { Summary } from './summary.js';

/** The day's games, in the order in which each leads to the next. */
export const DAILIES = ['mines', 'puzzles', 'pegs'] as const satisfies Pastime[];

/** From the least to the best. `won` is on a board already seen, and the last two are first attempts with no help. */
export const DAY_MARKS = ['tried', 'helped', 'won', 'first', 'clean'] as const;
export type DayMark = (typeof DAY_MARKS)[number];

export interface DayResult {
  mark: DayMark;
  /** It was won on its own day, and so is in the streak. */
  onTheDay: boolean;
}

/** Whether a game puts its day in the streak: a win at any attempt, with help or without, that was begun on that day. */
export const winsTheDay = (game: Summary): boolean =>
  game.origin === 'daily' && Boolean(game.daily) && game.result === 'won' && !game.late;

const isFlawless = (game: Summary): boolean =>
  game.kind === 'mines' ? game.rating?.needlessGuesses === 0 : game.stars === MOST_STARS;

export function markOf(game: Summary, standing: Standing | undefined): DayMark {
  if (game.result !== 'won') return 'tried';
  if (standing?.timed) return isFlawless(game) ? 'clean' : 'first';
  return game.assisted || standing?.afterHelp ? 'helped' : 'won';
}

export const DAY_MS = 86_400_000;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
