import { fields, list } from '../core/checks.js';
import * as boards from './board.js';
import type { Board, PegPosition } from './board.js';
import * as rules from './rules.js';

export { FlagstoneError, type ErrorCode } from '../core/errors.js';
export { createBoard, type Board, type Peg, type PegPosition, type RuleName } from './board.js';
export type { PegRecord } from './record.js';
export type { NextState } from './rules.js';

function checked(board: Board): Board {
  for (const peg of list('pegs', fields('The board', board).pegs)) fields('A peg', peg);
  return board;
}

/** Whether every peg is white. */
export const isGoal = (board: Board): boolean => boards.isGoal(checked(board));

/** Whether the board's rules let the peg at `position` be flipped. False off the board. */
export const isValidMove = (position: PegPosition, board: Board): boolean =>
  rules.isValidMove(position, checked(board));

/** Every valid move with the board it leads to, in peg order. */
export const showPossibleNextStates = (board: Board): rules.NextState[] => rules.showPossibleNextStates(checked(board));
