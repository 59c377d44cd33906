import { wholeNumber } from '../core/checks.js';
import type { Playable } from '../core/session.js';
import { isGoal, type Board } from './board.js';
import { flipPeg, isValidMove } from './rules.js';

export type PegStatus = 'ready' | 'playing' | 'stuck' | 'won';
export const MOVE_TYPES = ['flip', 'undo'] as const;
export type PegMoveType = (typeof MOVE_TYPES)[number];

/** A puzzle in play, with undo and redo. A cell is a peg's index. */
export class PegGame implements Playable {
  /** The puzzle, then the board after each flip that stands. Empty until the puzzle is dealt. */
  readonly boards: Board[];
  readonly flipped: number[] = [];
  /** Undone flips, the next to redo last. */
  readonly undone: number[] = [];
  status: PegStatus = 'ready';

  constructor(puzzle: Board | null) {
    this.boards = puzzle ? [puzzle] : [];
    if (puzzle && isStuck(puzzle)) this.status = 'stuck';
  }

  get board(): Board | undefined {
    return this.boards.at(-1);
  }

  apply(type: string, cell: number): number[] {
    wholeNumber('The peg', cell, 0, (this.board?.pegs.length ?? 0) - 1);
    if (!(type === 'undo' ? this.#undo(cell) : this.#flip(cell, this.board!))) return [];
    this.status = isGoal(this.board!) ? 'won' : isStuck(this.board!) ? 'stuck' : 'playing';
    return [cell];
  }

  #flip(cell: number, board: Board): boolean {
    if (!isValidMove(board.pegs[cell], board)) return false;
    this.boards.push(flipPeg(board.pegs[cell], board));
    this.flipped.push(cell);
    // Playing the undone move again is a redo; any other move leaves that line for good.
    if (this.undone.pop() !== cell) this.undone.length = 0;
    return true;
  }

  #undo(cell: number): boolean {
    if (this.flipped.at(-1) !== cell) return false;
    this.boards.pop();
    this.undone.push(this.flipped.pop()!);
    return true;
  }
}

const isStuck = (board: Board): boolean => !board.pegs.some(peg => isValidMove(peg, board));
