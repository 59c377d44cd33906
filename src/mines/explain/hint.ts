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

/** The simplest proof that a cell is safe, if there is one. */
function proveSafe(position: PositionData): Hint | undefined {
  return withWorkbench(position, bench => {
    const { knowledge, census } = bench;
    // It refuses an impossible position. One that is too tangled as a whole may still have a simple step.
    unlessTooComplex(() => survey(bench, position));
    knowledge.load(position);
    const cells = (spots: number[]): number[] => spots.map(spot => knowledge.cellOf(spot)).sort((a, b) => a - b);
    const proof = new Explainer(new Prover(knowledge, census)).explain();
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
