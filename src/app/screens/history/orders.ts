import { RATES } from '../../../mines/review/rates.js';
import type { Summary } from '../../../storage/summary.js';
import type { Rate } from '../../widgets/measures.js';
import { pacedOf } from './pace-keeper.js';

export type Order = 'newest' | 'time' | Rate;

const LEAST_IS_BEST: Order[] = ['time', 'clicks', 'zini', 'onCourse'];

export const isRate = (order: Order): order is Rate => order in RATES;

function valueOf(game: Summary, order: Order): number | undefined {
  const paced = pacedOf(game);
  return isRate(order) ? paced && RATES[order](paced) : game.timeMs;
}

/** The best first, and without those that have no such measure. Wins go before losses, which can be quick and tidy by ending early. */
export function inOrder(games: Summary[], order: Order): Summary[] {
  if (order === 'newest') return games;
  const sign = LEAST_IS_BEST.includes(order) ? 1 : -1;
  return games
    .map(game => ({ game, isWon: Number(game.result === 'won'), value: valueOf(game, order) }))
    .filter(({ value }) => value !== undefined)
    .sort((a, b) => b.isWon - a.isWon || sign * (a.value! - b.value!))
    .map(({ game }) => game);
}
