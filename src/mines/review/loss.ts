import { replay } from '../../core/session.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { distanceBetween } from '../rules/size.js';
import { unlessTooComplex } from '../solver/limits.js';
import { oddsOfData } from '../solver/odds.js';
import { reviewRecord, type ReviewedMove } from './review.js';

export interface Loss {
  /** The last move, as the review of the game has it. */
  move: ReviewedMove;
  /** The covered cells that were certainly safe before it, the nearest first. */
  safe: number[];
}

export function reviewLoss(record: MineRecord): Loss {
  const move = reviewRecord(record).moves.at(-1)!;
  const field = replay(beginMines(record), record, 0, record.moves.length - 1);
  const promised = field.status === 'ready' ? record.settings.start : undefined;
  const odds = (move.verdict && unlessTooComplex(() => oddsOfData(field))) ?? [];
  const safe = [...odds.keys()].filter(cell => cell === promised || (odds[cell] === 0 && field.codes[cell] < 0));
  return {
    move,
    safe: safe.sort((a, b) => distanceBetween(a, move.cell, field) - distanceBetween(b, move.cell, field)),
  };
}
