import type { PositionData } from '../rules/position.js';
import { sampleFromData } from '../solver/sample.js';

/** The mines of a layout that fits the position, and in which an undecided cell is not what the player took it for. */
export function counterexample({
  position,
  cell,
  takenFor,
}: {
  position: PositionData;
  cell: number;
  takenFor: 'safe' | 'mine';
}): readonly number[] {
  return (takenFor === 'safe' ? sampleFromData(position, '', [], [cell]) : sampleFromData(position, '', [cell])).mined;
}
