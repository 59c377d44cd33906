import { TECHNIQUES, type Technique } from '../explain/explanation.js';
import type { Pause } from './pauses.js';

export interface Cost {
  toFind: Pause['toFind'];
  lostMs: number;
  /** The longest first, if they were given so. */
  pauses: Pause[];
}

/** The time that pauses lost, by what there was to find. The costliest first. */
export function costsOf(pauses: Pause[]): Cost[] {
  const lost = pauses.filter(({ lostMs }) => lostMs);
  return [...new Set(lost.map(({ toFind }) => toFind))]
    .map(toFind => {
      const own = lost.filter(pause => pause.toFind === toFind);
      return { toFind, lostMs: own.reduce((sum, { lostMs }) => sum + lostMs, 0), pauses: own };
    })
    .sort((a, b) => b.lostMs - a.lostMs);
}

/** Whether it is a pattern, which a player can learn to see sooner. One number is not. */
export const isPattern = (toFind: Pause['toFind']): toFind is Technique =>
  toFind !== 'single' && TECHNIQUES.includes(toFind as Technique);
