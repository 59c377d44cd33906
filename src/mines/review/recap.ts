import { replay } from '../../core/session.js';
import { beginMines, isOfPuzzle, type MineRecord } from '../rules/record.js';
import { paceOf } from './pace.js';
import { pausesIn, type Pause } from './pauses.js';
import type { Paced } from './rates.js';
import { ratingOf, type Rating } from './rating.js';

/** The figures of a game. */
export interface Recap extends Paced {
  pauses: Pause[];
  /** Of a win on an ordinary board. */
  rating?: Rating;
}

export function recapOf(record: MineRecord): Recap {
  const { width, height, mines, status } = replay(beginMines(record), record);
  return {
    ...{ width, height, mines, result: status },
    timeMs: status === 'playing' ? record.elapsedMs : (record.moves.at(-1)?.[0] ?? 0),
    pace: paceOf(record),
    pauses: pausesIn(record),
    ...(status === 'won' && !isOfPuzzle(record) && { rating: ratingOf(record) }),
  };
}
