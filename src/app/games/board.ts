import type { AnyRecord } from '../../storage/records.js';

/** What the live games use of either element. */
export interface Board extends Pick<HTMLElement, 'addEventListener'> {
  readonly status: string;
  recordSince(count: number): AnyRecord;
  load(record: AnyRecord): void;
}

/** The record of the game on a board, without its moves. */
export const headOf = (board: Board): AnyRecord => board.recordSince(Number.MAX_SAFE_INTEGER);
