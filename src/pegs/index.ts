export { FlagstoneError, type ErrorCode } from '../core/errors.js';
export { createBoard, isGoal, type Board, type Peg, type PegPosition, type RuleName } from './board.js';
export type { PegRecord } from './record.js';
export { isValidMove, showPossibleNextStates, type NextState } from './rules.js';
