import { anyPositionData } from '../rules/position-data.js';
import { COVERED, FLAGGED, type Position, type PuzzlePosition } from '../rules/position.js';
import { explainData } from './explain.js';
import type { Step } from '../solver/prover.js';

export interface Hint {
  kind: 'safe' | 'guess';
  cell: number;
  /** Each rests on its clues and on what the steps before it found. Empty for a guess. */
  steps: Step[];
}

/** The simplest reasoning that leads to a safe cell, or where there is none, the best guess. Flags play no part. */
export function hint(position: Position | PuzzlePosition): Hint {
  const data = anyPositionData(position);
  const codes = data.codes.map(code => (code === FLAGGED ? COVERED : code));
  const { kind, cell, steps } = explainData({ position: { ...data, codes } });
  return {
    kind: kind as Hint['kind'],
    cell,
    steps: steps.map(({ clues, technique, safe, mined }) => ({
      clues: [...clues].sort((a, b) => a - b),
      usesMineCount: technique === 'count',
      safe,
      mined,
    })),
  };
}
