import type { Board } from '../board.js';
import { Model } from './model.js';
import { tallyChoices } from './tally.js';
import { trailChoices } from './trail.js';

/** Positions times pegs: about a second of work, and far more than any shipped level needs. */
const MAX_WORK = 8_000_000;

export type Outlook = 'winnable' | 'lost' | 'unknown';

export interface Solution {
  outlook: Outlook;
  /** A winning order, as indexes of pegs. Empty unless winnable. */
  order: number[];
  /** How many positions were looked at. */
  positions: number;
}

/** Finds a winning order, proves that there is none, or gives up after bounded work. */
export function solvePegs(board: Board, maxWork = MAX_WORK): Solution {
  const model = new Model(board);
  const choices = model.isTrail ? trailChoices : tallyChoices;
  const seen = new Set<string>();
  let exhausted = false;
  const wins = (): boolean => {
    if (!model.blacks) return true;
    const { key } = model;
    if (seen.has(key) || (exhausted ||= seen.size * model.size >= maxWork)) return false;
    seen.add(key);
    const kept = model.order.length;
    for (const peg of choices(model)) {
      model.flip(peg);
      if (wins()) return true;
      model.undoTo(kept);
    }
    return false;
  };
  const outlook = wins() ? 'winnable' : exhausted ? 'unknown' : 'lost';
  return { outlook, order: model.order, positions: seen.size };
}

export interface PegAdvice {
  outlook: Outlook;
  /** A peg whose flip keeps the game winnable. */
  peg?: number;
  /** When the game is lost: how many of its flips can stand for it to be won, if any number is known to do. */
  keep?: number;
}

/** `boards` are the puzzle and the board after each flip. */
export function advisePegs(boards: Board[]): PegAdvice {
  const { outlook, order } = solvePegs(boards.at(-1)!);
  if (outlook !== 'lost') return { outlook, peg: order[0] };
  // Every board before a winnable one is winnable, so the last can be found by halving.
  let [winnable, lost] = [-1, boards.length - 1];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    if (solvePegs(boards[middle]).outlook === 'winnable') winnable = middle;
    else lost = middle;
  }
  return { outlook, keep: winnable < 0 ? undefined : winnable };
}
