import type { MineRecord } from '../rules/record.js';
import { withStart } from '../rules/start.js';
import { parOf } from './par.js';
import { reviewRecord } from './review.js';

/** What a win is judged by. */
export interface Rating {
  parMs: number;
  needlessGuesses: number;
}

/** `record` is a won game on an ordinary board. */
export const ratingOf = (record: MineRecord): Rating => ({
  parMs: parOf(withStart(record)),
  needlessGuesses: reviewRecord(record).moves.filter(({ verdict }) => verdict === 'needless-guess').length,
});
