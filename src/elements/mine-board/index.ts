import { define } from '../shared/define.js';
import { MineBoard } from './mine-board.js';

define('mine-board', MineBoard);

declare global {
  interface HTMLElementTagNameMap {
    'mine-board': MineBoard;
  }
}

export type { MineRecord } from '../../mines/rules/record.js';
export type { Annotation } from '../../page/mine-board/annotation.js';
export type { GameEventMap } from '../shared/events.js';
export { MineBoard, type MineStrings } from './mine-board.js';
