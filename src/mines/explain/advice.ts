import { FLAGGED, type PositionData } from '../rules/position.js';
import { chooseGuess } from '../solver/guess.js';
import { proveSafe, type Hint } from './hint.js';
import { unlessTooComplex } from '../solver/limits.js';
import { oddsOfData } from '../solver/odds.js';
import { withReasons, type ReasonedStep } from './reasons.js';

export interface Advice extends Hint {
  steps: ReasonedStep[];
  /** The chance of a mine in `cell`. */
  odds: number;
}

/** A hint for a player: a flag that logic disproves comes first, and then whatever their right flags make shortest. */
export function advise(position: PositionData): Advice {
  const flagged = (cell: number): boolean => position.codes[cell] === FLAGGED;
  const odds = unlessTooComplex(() => oddsOfData(position));
  const hasWrongFlag = odds?.some((chance, cell) => chance === 0 && flagged(cell));
  const hasSafeCell = odds?.some((chance, cell) => chance === 0 && position.codes[cell] < 0) ?? true;
  const proof = hasSafeCell
    ? proveSafe(position, { wanted: hasWrongFlag ? flagged : undefined, obvious: flagged })
    : undefined;
  return proof
    ? { ...proof, steps: withReasons(position, proof.steps), odds: 0 }
    : { kind: 'guess', steps: [], ...chooseGuess(position) };
}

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
