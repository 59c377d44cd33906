import type { Size } from '../../../mines/rules/size.js';

/** A point of the board in columns and rows, a point of the screen in pixels, or a range as its first and last. */
export type Point = [number, number];

/** How far apart rows of hexagons are, in pitches. */
const HEX_ROW = Math.sqrt(3) / 2;

/** Maps cells to the columns and rows of the screen. A turned board has its axes swapped. */
export class Geometry {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly size: Size,
    readonly turned: boolean,
    readonly isHex = false,
  ) {
    this.columns = turned ? size.height : size.width;
    this.rows = turned ? size.width : size.height;
  }

  /** The board's width and height on the screen, in pitches. */
  get extent(): Point {
    return this.isHex ? [this.columns + 0.5, (this.rows + 1 / 3) * HEX_ROW] : [this.columns, this.rows];
  }

  /** Where a place begins, in pitches. */
  cornerOf([column, row]: Point): Point {
    return this.isHex ? [column + (row % 2) / 2, row * HEX_ROW] : [column, row];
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
