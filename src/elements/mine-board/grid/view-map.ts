import { shape } from '../../../page/svg.js';
import type { Point } from './geometry.js';

const SIDE = 22;
/** Neither a long board nor a view of a vast one is drawn thinner than this. */
const [LEAST_BOARD, LEAST_VIEW] = [8, 2];

/** A small picture of the board, with the part that is in view filled in. */
export class ViewMap {
  #board = shape('rect', { rx: 2, 'stroke-width': 1.5 });
  #view = shape('rect', { fill: 'currentColor', stroke: 'none' });
  readonly element = shape(
    'svg',
    { class: 'map', viewBox: '-1 -1 24 24', 'aria-hidden': 'true' },
    this.#board,
    this.#view,
  );
  #drawn = '';

  /** All three are in pixels: the board's size, the view's, and how far the view is into the board. */
  draw(board: Point, view: Point, scroll: Point): void {
    const key = `${board} ${view} ${scroll}`;
    if (key === this.#drawn) return;
    this.#drawn = key;
    [0, 1].forEach(axis => {
      const length = Math.max(LEAST_BOARD, (SIDE * board[axis]) / Math.max(...board));
      const start = (SIDE - length) / 2;
      const inside = length - 4;
      const shown = Math.max(LEAST_VIEW, inside * Math.min(1, view[axis] / board[axis]));
      const along = Math.min(1, scroll[axis] / Math.max(1, board[axis] - view[axis]));
      place(this.#board, axis, start, length);
      place(this.#view, axis, start + 2 + along * (inside - shown), shown);
    });
  }
}

function place(rectangle: SVGElement, axis: number, start: number, length: number): void {
  for (const [name, value] of [
    ['xy'[axis], start],
    [axis ? 'height' : 'width', length],
  ] as const) {
    const text = value.toFixed(0);
    if (rectangle.getAttribute(name) !== text) rectangle.setAttribute(name, text);
  }
}
