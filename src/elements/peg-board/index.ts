import { define } from '../shared/define.js';
import { PegBoard } from './peg-board.js';

define('peg-board', PegBoard);

declare global {
  interface HTMLElementTagNameMap {
    'peg-board': PegBoard;
  }
}

export type { Board, Peg, PegPosition, RuleName } from '../../pegs/board.js';
export type { PegMoveType, PegStatus } from '../../pegs/game.js';
export type { PencilMark } from '../../pegs/pencil.js';
export type { PegReason } from '../../pegs/reasons/explain.js';
export type { Difficulty, PegLevel, PegRecord, PegSettings } from '../../pegs/record.js';
export type { NextState } from '../../pegs/rules.js';
export type * from '../shared/public-types.js';
export type { OnePeg, StepValues } from './assist/pages/en.js';
export type { Keys } from './locales/en.js';
export { PegBoard, type PegStrings } from './peg-board.js';
