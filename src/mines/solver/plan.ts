import type { PositionData } from '../rules/position.js';
import { chooseGuess } from './guess.js';
import { oddsOfData } from './odds.js';

export interface Plan {
  mined: number[];
  /** All the safe cells, or else the best guess. */
  toOpen: number[];
}

/** What the solver would play next. */
export function planMoves(position: PositionData): Plan {
  const odds = oddsOfData(position);
  const coveredWith = (chance: number): number[] =>
    [...odds.keys()].filter(cell => position.codes[cell] < 0 && odds[cell] === chance);
  const safe = coveredWith(0);
  return { mined: coveredWith(1), toOpen: safe.length ? safe : [chooseGuess(position).cell] };
}
