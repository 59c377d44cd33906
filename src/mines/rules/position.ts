import type { Neighbourhood } from './neighbourhoods.js';
import type { BoardSize, Shape } from './size.js';

/** What a player sees. Flags are opinions, never evidence. */
export interface Position {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** The number on an open cell, or how a covered one looks. */
  at(cell: number): number | 'covered' | 'flagged';
}

/** What a player sees of a puzzle. */
export interface PuzzlePosition extends Omit<Position, 'at'> {
  readonly neighbourhood: Neighbourhood;
  /** `hidden` is an open cell with no number. */
  at(cell: number): ReturnType<Position['at']> | 'hidden';
}

/** Cell codes below zero; an open cell's code is its number. */
export const COVERED = -1;
export const FLAGGED = -2;
export const QUESTIONED = -3;
/** A cell past the edge of what can be seen. It may be anything, so it is reasoned with and never chosen. */
export const BEYOND = -4;
/** An open cell of a puzzle that shows no number. */
export const HIDDEN = 10;

/** A position as plain data, which can be sent to a worker. `mines` is NaN where their number is not known. */
export interface PositionData extends BoardSize, Shape {
  readonly codes: Int8Array;
}

/** The same board with other cells. */
export const withCodes = (
  { width, height, mines, neighbourhood }: BoardSize & Shape,
  codes: Int8Array,
): PositionData => ({
  ...{ width, height, mines, codes },
  ...(neighbourhood && { neighbourhood }),
});

/** The positions that this package makes. The solver reads their codes directly. */
export class CodedPosition implements Position {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  declare readonly neighbourhood?: Neighbourhood;
  #codes: Int8Array;

  constructor({ width, height, mines, neighbourhood }: BoardSize & Shape, codes: Int8Array) {
    this.width = width;
    this.height = height;
    this.mines = mines;
    if (neighbourhood) this.neighbourhood = neighbourhood;
    this.#codes = codes;
  }

  /** Only a puzzle's gives `hidden`, and that is handed out as a `PuzzlePosition`. */
  at(cell: number): ReturnType<Position['at']> {
    const code = this.#codes[cell];
    return code === FLAGGED ? 'flagged' : code < 0 ? 'covered' : code === HIDDEN ? ('hidden' as never) : code;
  }

  static data(position: CodedPosition): PositionData {
    return withCodes(position, position.#codes);
  }
}
