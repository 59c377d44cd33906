// Counting as a person does: clues that share no cell hold just what they need, and the other mines are elsewhere.
import { MINED, SAFE, UNKNOWN } from '../solver/knowledge.js';
import type { Prover } from '../solver/prover.js';
import type { Contradiction, ExplanationStep } from './explanation.js';
import { groundsOf, without } from './patterns.js';

/** The search for the best groups gives up after this many sets of clues, and keeps the first that fit. */
const MAX_SETS = 3000;
const MAX_CLUES = 150;

type Fill = typeof MINED | typeof SAFE;

/** The clues that share no cell and hold the most mines, or the most safe cells; and how many are then left over. */
function bestGroups(prover: Prover, among: number[], fill: Fill): { clues: number[]; leftOver: number } {
  const { need, room, minesLeft, unknown } = prover.knowledge;
  const weightOf = (clues: number[]): number =>
    clues.reduce((sum, clue) => sum + (fill === MINED ? need[clue] : room[clue] - need[clue]), 0);
  const usable = among.length > MAX_CLUES ? [] : among.filter(clue => weightOf([clue]) > 0);
  const rivals = new Map(usable.map(clue => [clue, prover.linkedTo(clue).filter(other => usable.includes(other))]));
  const known = new Map<string, number[]>([['', []]]);
  const best = (clues: number[]): number[] => {
    const [key, first, rest] = [clues.join(), clues[0], clues.slice(1)];
    if (known.has(key)) return known.get(key)!;
    const apart = without(rest, rivals.get(first)!);
    const taken = [first, ...best(apart)];
    const passed = apart.length < rest.length && known.size < MAX_SETS ? best(rest) : [];
    const gain = weightOf(passed) - weightOf(taken) || taken.length - passed.length;
    return known.set(key, gain > 0 ? passed : taken).get(key)!;
  };
  // Linked clues are decided one after another, so that few different sets are left at any point.
  const inOrder = new Set<number>();
  const visit = (clue: number): void => {
    if (inOrder.has(clue)) return;
    inOrder.add(clue);
    rivals.get(clue)!.forEach(visit);
  };
  usable.forEach(visit);
  const clues = best([...inOrder]).toSorted((a, b) => a - b);
  return { clues, leftOver: (fill === MINED ? minesLeft : unknown - minesLeft) - weightOf(clues) };
}

/** Groups that take all the mines, so that `spot` and the rest are safe; or leave just enough to fill the rest. */
export function countStep(prover: Prover, among: number[], spot: number, mine: boolean): ExplanationStep | undefined {
  const { clues, leftOver } = bestGroups(prover, without(among, prover.cluesAround(spot)), mine ? SAFE : MINED);
  if (leftOver) return undefined;
  const grounds = groundsOf(prover, 'count', clues);
  const grouped = new Set(grounds.areas.flat());
  const rest = prover.spotsWhere(each => prover.knowledge.state[each] === UNKNOWN && !grouped.has(each));
  return { ...grounds, safe: mine ? [] : rest, mined: mine ? rest : [] };
}

/** Groups that need more mines than are left, or that leave too few cells for them. */
export function brokenCount(prover: Prover, among: number[]): Contradiction | undefined {
  for (const fill of [MINED, SAFE] as const) {
    const { clues, leftOver } = bestGroups(prover, among, fill);
    if (leftOver < 0) return { ...groundsOf(prover, 'count', clues), tooMany: fill === MINED };
  }
  return undefined;
}
