// The steps that take three clues or more, or the count of mines.
import type { Prover } from '../solver/prover.js';
import { cluesOfChain, refute } from './chain.js';
import { countStep } from './count.js';
import { effortOf, isPlain } from './effort.js';
import type { ExplanationStep } from './explanation.js';
import { groundsOf } from './patterns.js';

/** A spot that is certain, and what it takes to show that. */
export interface Claim {
  spot: number;
  mine: boolean;
  usesMineCount: boolean;
}

/** In a puzzle, the plain ones if there are any. */
export const preferred = ({ knowledge }: Prover, steps: ExplanationStep[]): ExplanationStep[] =>
  knowledge.neighbourhood && steps.some(isPlain) ? steps.filter(isPlain) : steps;

const easiest = (prover: Prover, steps: ExplanationStep[]): ExplanationStep =>
  preferred(prover, steps).reduce((best, next) => (effortOf(next) < effortOf(best) ? next : best));

/** The arguments for a claim that a person can follow, from some of `clues`. */
function argumentsFor(prover: Prover, { spot, mine, usesMineCount }: Claim, clues: number[]): ExplanationStep[] {
  const sum = usesMineCount && countStep(prover, clues, spot, mine);
  if (sum) return [sum];
  return [false, true].flatMap(usesPairs => {
    const supposition = refute(prover, { spot, mine: !mine, clues, usesPairs, usesMineCount });
    if (!supposition) return [];
    const grounds = groundsOf(prover, usesMineCount ? 'count' : 'chain', cluesOfChain(supposition));
    return { ...grounds, safe: mine ? [] : [spot], mined: mine ? [spot] : [], supposition };
  });
}

/** The easiest argument from `clues`, which are known to prove the claim. */
export function argue(prover: Prover, claim: Claim, clues: number[]): ExplanationStep {
  const { spot, mine, usesMineCount } = claim;
  const grounds = groundsOf(prover, usesMineCount ? 'count' : 'chain', clues);
  const found = { safe: mine ? [] : [spot], mined: mine ? [spot] : [] };
  return easiest(prover, [...argumentsFor(prover, claim, clues), { ...grounds, ...found, exhaustive: true }]);
}

/** The easiest step for a claim, among several sets of clues of which none has a clue to spare. */
export function hardStep(prover: Prover, claim: Claim, all: number[]): ExplanationStep {
  const { spot, usesMineCount } = claim;
  const outward = new Set(prover.cluesAround(spot));
  for (const clue of outward) for (const other of prover.linkedTo(clue)) outward.add(other);
  const inReach = [...new Set(usesMineCount ? [...outward, ...all] : outward)];
  const sets = [...argumentsFor(prover, claim, inReach).map(step => step.clues), inReach];
  return easiest(
    prover,
    sets.map(clues => argue(prover, claim, prover.shrink(clues, usesMineCount, spot).clues)),
  );
}
