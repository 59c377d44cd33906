import type { BoardSize } from './size.js';

/** What a player sees. Flags are opinions, never evidence. */
export interface Position {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** The number on an open cell, or how a covered one looks. */
  at(cell: number): number | 'covered' | 'flagged';
}

/** Cell codes below zero; an open cell's code is its number. */
export const COVERED = -1;
export const FLAGGED = -2;
export const QUESTIONED = -3;

/** A position as plain data, which can be sent to a worker. */
export interface PositionData extends BoardSize {
  readonly codes: Int8Array;
}

/** The positions that this package makes. The solver reads their codes directly. */
export class CodedPosition implements Position {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  #codes: Int8Array;

  constructor({ width, height, mines }: BoardSize, codes: Int8Array) {
    this.width = width;
    this.height = height;
    this.mines = mines;
    this.#codes = codes;
  }

  at(cell: number): number | 'covered' | 'flagged' {
    const code = this.#codes[cell];
    return code === FLAGGED ? 'flagged' : code < 0 ? 'covered' : code;
  }

  static data(position: CodedPosition): PositionData {
    return { width: position.width, height: position.height, mines: position.mines, codes: position.#codes };
  }
}
