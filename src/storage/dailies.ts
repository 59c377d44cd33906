// How the player did on each day's daily board. Dates are YYYY-MM-DD.
import type { Standing } from './standing.js';
import type { Summary } from './summary.js';

/** From the least to the best. `perfect` is an unaided win at the first attempt. */
export const DAY_MARKS = ['tried', 'helped', 'won', 'perfect'] as const;
export type DayMark = (typeof DAY_MARKS)[number];

export interface DayResult {
  mark: DayMark;
  /** It was won on its own day, and so is in the streak. */
  onTheDay: boolean;
}

/** Whether a game puts its day in the streak: a win at any attempt, with help or without, that was begun on that day. */
export const winsTheDay = (game: Summary): boolean =>
  game.origin === 'daily' && Boolean(game.daily) && game.result === 'won' && !game.late;

export function markOf(game: Summary, standing: Standing | undefined): DayMark {
  if (game.result !== 'won') return 'tried';
  return standing?.timed ? 'perfect' : game.assisted || standing?.afterHelp ? 'helped' : 'won';
}
