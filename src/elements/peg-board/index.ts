import { define } from '../shared/define.js';
import { PegBoard } from './peg-board.js';

define('peg-board', PegBoard);

declare global {
  interface HTMLElementTagNameMap {
    'peg-board': PegBoard;
  }
}

export type { PegRecord } from '../../pegs/record.js';
export type { GameEventMap } from '../shared/events.js';
export { PegBoard, type PegStrings } from './peg-board.js';
