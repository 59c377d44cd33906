import type { Size } from '../../../mines/rules/size.js';

/** A point of the board in columns and rows, a point of the screen in pixels, or a range as its first and last. */
export type Point = [number, number];

/** Maps cells to the columns and rows of the screen. A turned board has its axes swapped. */
export class Geometry {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly size: Size,
    readonly turned: boolean,
  ) {
    this.columns = turned ? size.height : size.width;
    this.rows = turned ? size.width : size.height;
  }

  /** The number of cells along each axis of the screen. */
  get counts(): [columns: number, rows: number] {
    return [this.columns, this.rows];
  }

  cellAt(column: number, row: number): number {
    return this.turned ? column * this.size.width + row : row * this.size.width + column;
  }

  placeOf(cell: number): [column: number, row: number] {
    const x = cell % this.size.width;
    const y = (cell - x) / this.size.width;
    return this.turned ? [y, x] : [x, y];
  }
}

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
