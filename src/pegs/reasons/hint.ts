import type { Board } from '../board.js';
import type { PencilMark } from '../pencil.js';
import { flipPeg } from '../rules.js';
import { solvePegs } from '../solver/solve.js';
import { deduceAll, Thinker } from './deduce.js';
import { prove, refute, type Proof, type Rival } from './explain.js';
import { Links, OPEN, type Finding } from './links.js';
import type { Step } from './step.js';

export interface Suggestion extends Proof {
  outlook: 'winnable';
  /** The player's marks that the reasons bear out, from which the proof starts; and those that they show to be wrong. */
  proved: PencilMark[];
  wrong: PencilMark[];
  /** Of the wrong marks, the one that is soonest shown to be, and why. */
  correction?: { mark: PencilMark; steps: Step[] };
  /** Where no reason picks one flip: every flip that wins. The `rivals` are then all those that lose. */
  winners?: number[];
}

export interface Loss {
  outlook: 'lost';
  /** How many flips can stand for the game to be won, if any number is known to do. */
  keep?: number;
  /** Why the board after one more flip is lost, or the puzzle itself. Empty where only a search shows it. */
  steps: Step[];
}

export type PegHint = Suggestion | Loss | { outlook: 'unknown' };

function correctionOf(board: Board, wrong: PencilMark[], known: Finding[]): Suggestion['correction'] {
  const links = new Links(board);
  known.forEach(finding => links.settle(finding));
  const thinker = new Thinker(links);
  do {
    const mark = wrong.find(each => links.values[links.findingOf(each)![0]] !== OPEN);
    if (mark) return { mark, steps: thinker.stepsFor([links.findingOf(mark)![0]]) };
  } while (wrong.length && thinker.think(false));
  return undefined;
}

/** How deep a flip that loses is followed, where no reason shows that at once. */
const MOST_FLIPS_FOLLOWED = 2;
const MOST_BRANCHES = 3;

/** Why `peg` loses: by reasons, or else because each flip after it does. With neither, only a search shows it. */
function rivalOf(board: Board, peg: number, depth = MOST_FLIPS_FOLLOWED): Rival {
  const after = flipPeg(board.pegs[peg], board);
  const steps = refute(after);
  if (steps || !depth) return { peg, steps: steps ?? [] };
  const next = new Links(after).model.moves();
  const then = next.length <= MOST_BRANCHES ? next.map(each => rivalOf(after, each, depth - 1)) : [];
  return then.length && then.every(rival => rival.steps.length || rival.then)
    ? { peg, steps: [], then }
    : { peg, steps: [] };
}

/** Sorts the flips into those that win and those that lose. Nothing, if the solver cannot tell of some. */
function sortFlips(board: Board, moves: number[]): Partial<Suggestion> {
  const outlooks = moves.map(peg => solvePegs(flipPeg(board.pegs[peg], board)).outlook);
  if (outlooks.includes('unknown')) return {};
  const [winners, losers] = ['winnable', 'lost'].map(outlook =>
    moves.filter((_, index) => outlooks[index] === outlook),
  );
  return { reason: 'elimination', winners, rivals: losers.map(peg => rivalOf(board, peg)) };
}

function suggest(board: Board, winner: number, marks: PencilMark[]): Suggestion {
  const links = new Links(board);
  if (!links.model.isTrail || links.model.head >= 0) deduceAll(links);
  const settled = marks.filter(mark => (links.values[links.findingOf(mark)?.[0] ?? -1] ?? OPEN) !== OPEN);
  const isRight = (mark: PencilMark): boolean => links.values[links.findingOf(mark)![0]] === links.findingOf(mark)![1];
  const proved = settled.filter(isRight);
  const known = proved.map(mark => links.findingOf(mark)!);
  // A number that is ready is the plainest move there is.
  const moves = links.model.moves().sort((a, b) => links.model.wants[b] - links.model.wants[a]);
  const [proof, wrong] = [prove(board, moves, winner, known), settled.filter(mark => !isRight(mark))];
  return {
    outlook: 'winnable',
    ...proof,
    ...(proof.reason === 'search' && sortFlips(board, moves)),
    ...{ proved, wrong, correction: correctionOf(board, wrong, known) },
  };
}

/** Every board before a winnable one is winnable, so the last can be found by halving. −1 if there is none. */
function lastWinnable(boards: Board[]): number {
  let [winnable, lost] = [-1, boards.length - 1];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    if (solvePegs(boards[middle]).outlook === 'winnable') winnable = middle;
    else lost = middle;
  }
  return winnable;
}

/** `boards` are the puzzle and the board after each flip. */
export function pegHint({ boards, marks }: { boards: Board[]; marks: PencilMark[] }): PegHint {
  const { outlook, order } = solvePegs(boards.at(-1)!);
  if (outlook === 'winnable') return suggest(boards.at(-1)!, order[0], marks);
  if (outlook === 'unknown' && !refute(boards.at(-1)!)) return { outlook };
  const keep = lastWinnable(boards);
  return { outlook: 'lost', keep: keep < 0 ? undefined : keep, steps: refute(boards[keep + 1]) ?? [] };
}
