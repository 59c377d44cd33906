import type { Board } from '../board.js';
import { flipPeg } from '../rules.js';
import { solvePegs, type Outlook } from '../solver/solve.js';
import { Thinker } from './deduce.js';
import { Links, USED, type Finding } from './links.js';
import { effortOf, reasonOf, type Step, type StepReason } from './step.js';

/** Why a flip keeps a game winnable, or loses it. docs/engines.md says what each means. */
export type PegReason = StepReason | 'ready' | 'harmless' | 'goes-first' | 'elimination' | 'search';

/** Why a flip is right, on a board that can be won. */
export interface Proof {
  peg: number;
  reason: PegReason;
  steps: Step[];
  /** For `elimination`: every other flip, with the steps that show it to lose. */
  rivals: Rival[];
}

export interface Rival {
  peg: number;
  steps: Step[];
  /** In place of steps: every flip that could come next, each of which loses. */
  then?: Rival[];
}

/** No other proof is sought beside one of this effort. */
const SHORT_ENOUGH = 4;

export const effortOfProof = ({ steps, rivals }: Proof): number =>
  [steps, ...rivals.map(rival => rival.steps)].flat().reduce((sum, step) => sum + effortOf(step), 0);

/** A trail with no last peg may begin beside any white one, so nothing is known of it. */
const isBeyondReasons = ({ model }: Links): boolean => model.isTrail && model.head < 0;

/** The steps that show a board to be lost, the last of them a flaw. Undefined if the reasons find none. */
export function refute(board: Board): Step[] | undefined {
  const links = new Links(board);
  if (isBeyondReasons(links)) return undefined;
  const thinker = new Thinker(links);
  for (let step; (step = thinker.think(true));) if (!step.finds.length) return thinker.stepsFor(step.restsOn, step);
  return undefined;
}

/** The links that make it safe to flip `peg` now, if they are all known. */
function linksThatClear(links: Links, peg: number): number[] | undefined {
  const { isTrail, head, wants } = links.model;
  // A number that is ready must come before its black neighbours, so nothing is changed by flipping it at once.
  const needed = isTrail
    ? [links.between(head, peg)!]
    : links.at[peg].filter(link => !wants[peg] && wants[links.across(link, peg)]);
  return needed.every(link => links.values[link] === (isTrail ? USED : peg)) ? needed : undefined;
}

function proveDirectly(links: Links, pegs: number[]): Proof | undefined {
  const { isTrail, wants } = links.model;
  const thinker = new Thinker(links);
  do {
    for (const peg of pegs) {
      const needed = linksThatClear(links, peg);
      if (!needed) continue;
      const steps = thinker.stepsFor(needed);
      const inTrail = steps.length ? reasonOf(steps.at(-1)!.kind) : 'only-way';
      const inTally = wants[peg] ? 'ready' : needed.length ? 'goes-first' : 'harmless';
      return { peg, reason: isTrail ? inTrail : inTally, steps, rivals: [] };
    }
  } while (thinker.think(false));
  return undefined;
}

function proveByElimination(board: Board, peg: number, moves: number[]): Proof | undefined {
  const rivals: Proof['rivals'] = [];
  for (const rival of moves.filter(move => move !== peg)) {
    const steps = refute(flipPeg(board.pegs[rival], board));
    if (!steps) return undefined;
    rivals.push({ peg: rival, steps });
  }
  return { peg, reason: 'elimination', steps: [], rivals };
}

/**
 * The simplest proof for any of `pegs`, or else one for `winner`, whose flip is known to win. It starts from `known`,
 * which must be true.
 */
export function prove(board: Board, pegs: number[], winner: number, known: Finding[] = []): Proof {
  const links = new Links(board);
  known.forEach(finding => links.settle(finding));
  const direct = isBeyondReasons(links) ? undefined : proveDirectly(links, pegs);
  const effort = direct ? effortOfProof(direct) : Infinity;
  if (effort <= SHORT_ENOUGH) return direct!;
  const indirect = proveByElimination(board, direct?.peg ?? winner, links.model.moves());
  // What a direct proof finds is of use later too, so it gives way only to one that is much shorter.
  if (indirect && 2 * effortOfProof(indirect) <= effort) return indirect;
  return direct ?? { peg: winner, reason: 'search', steps: [], rivals: [] };
}

export interface FlipVerdict {
  outlook: Outlook;
  reason: PegReason;
  /** The pegs that the reason rests on, those of its last step first. */
  pegs: number[];
}

const pegsOf = (steps: Step[]): number[] =>
  steps.toReversed().flatMap(({ pegs, end = [], area = [], trial = [] }) => [pegs, end, area, pegsOf(trial)].flat());

/** `peg` must be a valid move. */
export function judgeFlip(peg: number, board: Board): FlipVerdict {
  const after = flipPeg(board.pegs[peg], board);
  const { outlook } = solvePegs(after);
  if (outlook === 'winnable') {
    const { reason, steps, rivals } = prove(board, [peg], peg);
    const pegs = reason === 'search' ? [] : [peg, ...pegsOf(steps), ...rivals.map(rival => rival.peg)];
    return { outlook, reason, pegs: [...new Set(pegs)] };
  }
  const steps = refute(after);
  if (!steps) return { outlook, reason: 'search', pegs: [] };
  const named = [...new Set(pegsOf(steps))];
  // The colours are counted over all that is left.
  const pegs = named.length ? named : new Links(after).pegs;
  return { outlook: 'lost', reason: reasonOf(steps.at(-1)!.kind), pegs };
}
