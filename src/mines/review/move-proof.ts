import { replay } from '../../core/session.js';
import { explainData } from '../explain/explain.js';
import type { Explanation } from '../explain/explanation.js';
import type { Minefield } from '../rules/field.js';
import { FLAGGED } from '../rules/position.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { neighbours } from '../rules/size.js';
import { oddsOfData } from '../solver/odds.js';
import { reviewRecord, type ReviewedMove } from './review.js';

export interface MoveProof {
  move: ReviewedMove;
  /** What could be known of the cell that the move staked. */
  staked: Explanation;
  /** The safe cell or the better guess that was on offer instead. */
  better?: Explanation;
}

/** A chord stakes its least certain flag; one that hit a mine, a flag that turned out wrong. */
function stakeOf(field: Minefield, { cell, type, cause }: ReviewedMove, mined: readonly number[]): number {
  if (type !== 'chord') return cell;
  const odds = oddsOfData(field);
  const flags = neighbours(cell, field).filter(
    each => field.codes[each] === FLAGGED && !(cause && mined.includes(each)),
  );
  return flags.filter(flag => odds[flag] < 1).sort((a, b) => odds[a] - odds[b])[0] ?? field.chordCells(cell)[0];
}

/** The reasons behind the verdict on the last move of `record`. Undefined if that move has none. */
export function proveLastMove(record: MineRecord): MoveProof | undefined {
  const move = reviewRecord(record).moves.at(-1);
  if (!move?.verdict) return undefined;
  const position = replay(beginMines(record), record, 0, record.moves.length - 1);
  const staked = explainData({ position, cell: stakeOf(position, move, record.layout!.mined) });
  if (staked.kind !== 'guess' || move.coinToss || move.cause === 'bad-luck') return { move, staked };
  const better = explainData({ position, near: move.cell });
  return { move, staked, ...(better.odds < staked.odds && { better }) };
}
