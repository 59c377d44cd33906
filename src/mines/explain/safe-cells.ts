import type { PositionData } from '../rules/position.js';
import { distanceBetween } from '../rules/size.js';
import { oddsOfData } from '../solver/odds.js';

interface Question {
  position: PositionData;
  near: number;
  /** A cell that the player was told is safe. */
  promised?: number;
}

/** The covered cells that are certainly safe, the nearest first. */
export function safeCells({ position, near, promised }: Question): number[] {
  const odds = oddsOfData(position);
  return [...odds.keys()]
    .filter(cell => cell === promised || (odds[cell] === 0 && position.codes[cell] < 0))
    .sort((a, b) => distanceBetween(a, near, position) - distanceBetween(b, near, position));
}
