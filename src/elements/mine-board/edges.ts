import type { ViewportController } from './viewport.js';

/** For each axis, whether the board goes on past the far edge of the viewport. */
export function goesOn({ geometry, scroll, view, pitch }: ViewportController): boolean[] {
  return geometry.counts.map((count, axis) => scroll[axis] + view[axis] + 1 < count * pitch);
}

/** Whether a message at the foot of the viewport could cover `cell`, while one at its head would not. */
export function isLow(
  { geometry, scroll, view, pitch, styled: [, reserve] }: ViewportController,
  cell: number,
): boolean {
  const y = (geometry.placeOf(cell)[1] + 0.5) * pitch - scroll[1];
  return view[1] - geometry.rows * pitch < (reserve || 1) && y > view[1] / 2;
}
