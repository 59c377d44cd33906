import { replay } from '../../core/session.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { Judge } from './judge.js';
import { isMistake, techniqueMissed } from './mistakes.js';
import { paceOf } from './pace.js';
import { longestPauses, type Pause } from './pauses.js';
import type { Paced } from './rates.js';

const PAUSES_LISTED = 5;

/** The figures of a game. Unlike a review, it judges only a move that lost. */
export interface Recap extends Paced {
  pauses: Pause[];
  /** What would have avoided a loss, or `guess` if it took one. */
  missed?: Pause['toFind'];
}

function missedAtLoss(record: MineRecord): Pause['toFind'] {
  const position = replay(beginMines(record), record, 0, record.moves.length - 1);
  const [, type, cell] = record.moves.at(-1)!;
  if (position.isBlank) return undefined;
  const verdict = new Judge(position).judge(position.cellsOpenedBy(type, cell), true)?.verdict;
  return isMistake(verdict) ? techniqueMissed(position, type, cell) : verdict && 'guess';
}

export function recapOf(record: MineRecord): Recap {
  const { width, height, mines, status } = replay(beginMines(record), record);
  return {
    ...{ width, height, mines, result: status },
    timeMs: status === 'playing' ? record.elapsedMs : (record.moves.at(-1)?.[0] ?? 0),
    pace: paceOf(record),
    pauses: longestPauses(record, PAUSES_LISTED),
    ...(status === 'lost' && { missed: missedAtLoss(record) }),
  };
}
