import { FlagstoneError } from '../../core/errors.js';
import { cellsWhere } from '../rules/position-data.js';
import { FLAGGED, type PositionData } from '../rules/position.js';
import { unlessTooComplex } from '../solver/limits.js';
import { sampleFromData } from '../solver/sample.js';
import { Judge } from './judge.js';

/** A cell that a move would open, and the mines of a layout that fits the position and has one there. */
export interface Doubt {
  cell: number;
  mined: readonly number[];
}

function doubtOf(position: PositionData, cell: number, clear: number[], flags: number[]): Doubt | undefined {
  try {
    return {
      cell,
      mined: unlessTooComplex(() => sampleFromData(position, '', clear, [cell, ...flags]).mined) ?? [cell],
    };
  } catch (error) {
    if (error instanceof FlagstoneError && error.code === 'impossible-position') return undefined;
    throw error;
  }
}

/**
 * Rules on a move in a strict game, from what the player sees and never from where the mines are. `start` is a cell that
 * is known to be safe while none is open.
 */
export function dispute({ position, cells, start }: { position: PositionData; cells: number[]; start?: number }): {
  doubt?: Doubt;
} {
  if (start !== undefined) return cells[0] === start ? {} : { doubt: doubtOf(position, cells[0], [start], []) };
  const judgement = new Judge(position).judge(cells, true);
  if (!judgement?.odds || judgement.bestOdds > 0) return {};

  // A layout that agrees with the player's flags is easier to follow.
  for (const flags of [cellsWhere(position, (_, code) => code === FLAGGED), []])
    for (const cell of cells) {
      const doubt = doubtOf(position, cell, [], flags);
      if (doubt) return { doubt };
    }
  return {};
}
