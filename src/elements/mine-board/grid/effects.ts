import type { Geometry } from './geometry.js';

const RIPPLE_MS_PER_CELL = 14;
const RIPPLE_MAX_MS = 280;
/** An animation for each cell of a larger flood would delay the move, so that gets one ring. */
export const MOST_RIPPLING_CELLS = 150;

/** The cells that one move opened, which turn one after another from the cell that was played. */
export interface Ripple {
  from: number;
  cells: Set<number>;
}

export function rippleDelayMs({ from, cells }: Ripple, cell: number, geometry: Geometry): number | undefined {
  if (!cells.has(cell)) return undefined;
  const [[x, y], [fromX, fromY]] = [geometry.placeOf(cell), geometry.placeOf(from)];
  return Math.min(Math.hypot(x - fromX, y - fromY) * RIPPLE_MS_PER_CELL, RIPPLE_MAX_MS);
}

/** Sends the halo out from a cell, to `scale` times its size. */
export function ringAround(cell: HTMLElement, halo: HTMLElement, scale: number): void {
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (still && scale > 1) return;
  const stage = halo.parentElement!.getBoundingClientRect();
  const { x, y, width } = cell.getBoundingClientRect();
  halo.style.cssText = `left:${x + width / 2 - stage.x}px;top:${y + width / 2 - stage.y}px`;
  halo.animate({ opacity: [1, 1 / scale, 0], scale: [still ? 1 : 0.6, scale] }, 420);
}
