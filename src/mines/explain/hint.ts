import { positionData } from '../rules/position-data.js';
import type { Position, PositionData } from '../rules/position.js';
import { Explainer } from './proof.js';
import { chooseGuess } from '../solver/guess.js';
import { unlessTooComplex } from '../solver/limits.js';
import { Prover, type Step } from '../solver/prover.js';
import { survey, withWorkbench } from '../solver/workbench.js';

export interface Hint {
  kind: 'safe' | 'guess';
  cell: number;
  /** Each rests on its clues and on what the steps before it found. Empty for a guess. */
  steps: Step[];
}

/** What a board may ask for beyond the plain hint. Both speak of cells. */
export interface Preferences {
  wanted?(cell: number): boolean;
  /** Mines that need no explaining. */
  obvious?(cell: number): boolean;
}

/** The simplest proof that a wanted cell is safe, if there is one. */
export function proveSafe(
  position: PositionData,
  { wanted = () => true, obvious = () => false }: Preferences = {},
): Hint | undefined {
  return withWorkbench(position, bench => {
    const { knowledge, census } = bench;
    // It refuses an impossible position. One that is too tangled as a whole may still have a simple step.
    unlessTooComplex(() => survey(bench, position));
    knowledge.load(position);
    const cells = (spots: number[]): number[] => spots.map(spot => knowledge.cellOf(spot)).sort((a, b) => a - b);
    const shown = (step: Step): boolean => step.safe.length > 0 || !cells(step.mined).every(obvious);
    const effort = (steps: Step[]): number =>
      steps.reduce((sum, step) => sum + (shown(step) ? step.clues.length ** 2 : 0.01), 0);
    const proof = new Explainer(
      new Prover(knowledge, census),
      spot => wanted(knowledge.cellOf(spot)),
      effort,
    ).explain();
    if (!proof) return undefined;
    const steps = proof.steps.map(step => ({
      ...step,
      clues: cells(step.clues),
      safe: cells(step.safe),
      mined: cells(step.mined),
    }));
    return { kind: 'safe', cell: knowledge.cellOf(proof.target), steps };
  });
}

/** The simplest reasoning that leads to a safe cell, or where there is none, the best guess. Flags play no part. */
export function hint(position: Position): Hint {
  const data = positionData(position);
  return proveSafe(data) ?? { kind: 'guess', cell: chooseGuess(data).cell, steps: [] };
}
