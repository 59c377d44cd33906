import { fields, seedOf } from '../../core/checks.js';
import { seededRandom, shuffleFront } from '../../core/random.js';
import { checkCell, checkMineCount, checkSize, neighbours, type Shape } from './size.js';
import { refusePuzzle, type Layout } from './layout.js';

export interface LayoutOptions {
  width: number;
  height: number;
  mines: number;
  /** The first cell to be opened, which is never a mine. */
  start: number;
  seed: string | number;
}

export function checkLayoutOptions(options: LayoutOptions): void {
  const { width, height, mines, start, seed } = fields('The options', options);
  if ((options as Shape).neighbourhood !== undefined) refusePuzzle();
  const size = checkSize(width, height);
  checkMineCount(mines, size);
  checkCell('start', start, size);
  seedOf(seed);
}

/** The cells that may hold a mine: all but the start and, for an opening that the count allows, its neighbours. */
export function minableCells(options: LayoutOptions, opening: boolean): Int32Array {
  const { width, height, mines, start } = options;
  const around = neighbours(start, options);
  const clear = opening && mines < width * height - around.length ? [start, ...around] : [start];
  const minable = new Int32Array(width * height - clear.length);
  for (let cell = 0, count = 0; count < minable.length; cell++) if (!clear.includes(cell)) minable[count++] = cell;
  return minable;
}

/** A uniform layout. The same arguments give the same board in every release. */
export function randomLayout(options: LayoutOptions & { opening?: boolean }): Layout {
  checkLayoutOptions(options);
  const { width, height, mines, start, seed, opening = false } = options;
  const cells = minableCells(options, opening);
  shuffleFront(cells, mines, seededRandom(seed));
  return { width, height, mined: Array.from(cells.subarray(0, mines).sort()), start };
}
