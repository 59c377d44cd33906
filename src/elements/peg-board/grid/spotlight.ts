import type { Board } from '../../../pegs/board.js';
import type { PencilMark } from '../../../pegs/pencil.js';

export type DrawnMark = [mark: PencilMark, part: 'pencilled' | 'found' | 'supposed'];

/** What a hint shows on the board. A peg is its index. */
export interface Spotlight {
  /** An earlier or a supposed board, to be shown in place of the game's. */
  board?: Board;
  /** The peg that has each letter, or −1. */
  lettered?: number[];
  area?: number[];
  dotted?: number[];
  /** Where this is given, the pegs that are neither here nor in the lists above are dimmed. */
  lit?: number[];
  suggested?: number;
  /** Where these are given, they stand in for the player's. */
  marks?: DrawnMark[];
}
