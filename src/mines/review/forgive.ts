import type { PositionData } from '../rules/position.js';
import { unlessTooComplex } from '../solver/limits.js';
import { sampleFromData } from '../solver/sample.js';
import { Judge } from './judge.js';

export interface Opening {
  position: PositionData;
  /** The cells that the move would open, and whether any of them is a mine now. */
  cells: number[];
  hitsMine: boolean;
  seed: string;
}

/** `mined` are the mines of a layout to put in place of the present one, which looks the same and spares the move. */
export type Ruling = { kind: 'ordinary' | 'too-tangled' } | { kind: 'forced'; mined?: readonly number[] };

/** Rules on a move before it is played, so that a guess that was forced never hits a mine. */
export function forgive({ position, cells, hitsMine, seed }: Opening): Ruling {
  const verdict = new Judge(position).judge(cells, true)?.verdict;
  if (verdict !== 'forced-guess') return { kind: verdict ? 'ordinary' : 'too-tangled' };
  if (!hitsMine) return { kind: 'forced' };
  const layout = unlessTooComplex(() => sampleFromData(position, seed, cells));
  return layout ? { kind: 'forced', mined: layout.mined } : { kind: 'too-tangled' };
}
