// Form: one figure for all boards, from the last wins against par. Figures are percentages of par, so less is better.
import type { Rating } from '../mines/review/rating.js';
import type { Standing } from './standing.js';
import { median } from './statistics.js';
import type { Summary } from './summary.js';

/** When it ended, in seconds since 1970, tells a win from any other on any device. */
export type RatedWin = [endedAt: number, percent: number];

export const FORM_WINS = 10;
export const FEWEST_FORM_WINS = 3;
/** So many wins are rated, and kept from other devices, for the trend. */
export const TREND_WINS = 60;

/** The figure that each rank takes. */
export const RANKS = { novice: Infinity, digger: 140, scout: 100, sapper: 70, pathfinder: 45, ace: 25 };
export type Rank = keyof typeof RANKS;
const RANK_NAMES = Object.keys(RANKS) as Rank[];

export interface Form {
  percent: number;
  rank: Rank;
  next?: Rank;
}

export const percentOfPar = (timeMs: number, { parMs }: Rating): number =>
  Math.max(1, Math.round((100 * timeMs) / parMs));

/** Undefined for a game that has not been rated. */
export const ratedWinOf = (game: Summary): RatedWin | undefined =>
  game.kind === 'mines' && game.rating
    ? [Math.floor((game.endedAt ?? game.startedAt) / 1000), percentOfPar(game.timeMs, game.rating)]
    : undefined;

/** The unaided wins here on ordinary mine boards, oldest first. */
export const winsAgainstPar = (standings: Map<Summary, Standing>): Summary[] =>
  [...standings].flatMap(([game, { timed }]) =>
    timed && !game.own && game.kind === 'mines' && game.result === 'won' ? game : [],
  );

export const ratedWinsIn = (wins: Summary[]): RatedWin[] =>
  wins
    .slice(-TREND_WINS)
    .map(ratedWinOf)
    .filter(win => win !== undefined);

/** Oldest first, and each once. */
export const mergeWins = (...lists: RatedWin[][]): RatedWin[] =>
  [...new Map(lists.flat().map(win => [String(win), win])).values()]
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
    .slice(-TREND_WINS);

/** The median, so that one freak board changes little. `wins` are oldest first. */
export function formOf(wins: RatedWin[]): Form | undefined {
  if (wins.length < FEWEST_FORM_WINS) return undefined;
  const percent = median(wins.slice(-FORM_WINS).map(([, each]) => each))!;
  const index = RANK_NAMES.findLastIndex(rank => percent <= RANKS[rank]);
  return { percent, rank: RANK_NAMES[index], next: RANK_NAMES[index + 1] };
}
