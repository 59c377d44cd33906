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

const isDaily = (game: Summary, kind: Summary['kind']): boolean =>
  game.kind === kind && game.origin === 'daily' && Boolean(game.daily);

/** Whether a game puts its day in the streak: a win at any attempt, with help or without, that was begun on that day. */
export const winsTheDay = (game: Summary): boolean => isDaily(game, game.kind) && game.result === 'won' && !game.late;

export function markOf(game: Summary, standing: Standing | undefined): DayMark {
  if (game.result !== 'won') return 'tried';
  return standing?.timed ? 'perfect' : game.assisted || standing?.afterHelp ? 'helped' : 'won';
}

/** The best result of each date that was played. `games` may include unfinished ones, which have no standing. */
export function dayResults(
  games: readonly Summary[],
  kind: Summary['kind'],
  standings: Map<Summary, Standing>,
): Map<string, DayResult> {
  const days = new Map<string, DayResult>();
  for (const game of games.filter(each => isDaily(each, kind))) {
    const [mark, known] = [markOf(game, standings.get(game)), days.get(game.daily!)];
    days.set(game.daily!, {
      mark: known && DAY_MARKS.indexOf(known.mark) > DAY_MARKS.indexOf(mark) ? known.mark : mark,
      onTheDay: known?.onTheDay || winsTheDay(game),
    });
  }
  return days;
}

/** Days won in a row, up to `today` or, while that is still to win, the day before. */
export function dailyStreak(games: readonly Summary[], kind: Summary['kind'], today: string): number {
  const won = new Set(games.filter(game => game.kind === kind && winsTheDay(game)).map(game => game.daily));
  const daysAgo = (days: number): string => new Date(Date.parse(today) - days * 86_400_000).toISOString().slice(0, 10);
  const first = won.has(today) ? 0 : 1;
  let streak = 0;
  while (won.has(daysAgo(first + streak))) streak++;
  return streak;
}
