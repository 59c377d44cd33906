import type { ExplanationStep, Grounds, Technique } from './explanation.js';

/** A long pattern is seen at one glance, so it costs a little less than the 1-2 inside it. */
const EFFORTS: Record<Technique, number> = {
  single: 2,
  '1-1': 6,
  '1-2-1': 7,
  '1-2-2-1': 7,
  '1-2': 8,
  hole: 8,
  pair: 9,
  chain: 12,
  count: 12,
};
/** Any argument is better than none. */
const EXHAUSTIVE = 1000;

const effortOfGrounds = ({ technique, clues }: Grounds): number =>
  EFFORTS[technique] + (technique === 'chain' || technique === 'count' ? 2 * clues.length : 0);

/** How hard a step is for a person to follow. */
export function effortOf(step: ExplanationStep): number {
  const links = step.supposition ? [...step.supposition.consequences, step.supposition.contradiction] : [];
  return [step, ...links].reduce((sum, each) => sum + effortOfGrounds(each), step.exhaustive ? EXHAUSTIVE : 0);
}

export const hardestOf = (steps: ExplanationStep[]): ExplanationStep | undefined =>
  steps.toSorted((a, b) => effortOf(b) - effortOf(a))[0];

export const totalEffort = (steps: ExplanationStep[]): number => steps.reduce((sum, step) => sum + effortOf(step), 0);

const MOST_PLAIN_CONSEQUENCES = 5;

/** Whether a step is as short as a puzzle promises its hints to be. */
export const isPlain = ({ exhaustive, supposition }: ExplanationStep): boolean =>
  !exhaustive && (supposition?.consequences.length ?? 0) <= MOST_PLAIN_CONSEQUENCES;
