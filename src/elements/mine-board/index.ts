import { define } from '../shared/define.js';
import { MineBoard } from './mine-board.js';

define('mine-board', MineBoard);

declare global {
  interface HTMLElementTagNameMap {
    'mine-board': MineBoard;
  }
}

export type { Technique } from '../../mines/explain/explanation.js';
export type { MineMoveType, MineStatus } from '../../mines/rules/field.js';
export type { Grade } from '../../mines/rules/grades.js';
export type { Layout, Puzzle } from '../../mines/rules/layout.js';
export type { Neighbourhood } from '../../mines/rules/neighbourhoods.js';
export type { Position, PuzzlePosition } from '../../mines/rules/position.js';
export type { FirstMove, MineRecord, MineSettings, Refusal, Try } from '../../mines/rules/record.js';
export type { PuzzleChoice, PuzzleLevel } from '../../mines/rules/puzzle-choice.js';
export type { BoardSize, Level, Size } from '../../mines/rules/size.js';
export type { Annotation } from '../../page/mine-board/annotation.js';
export type { Zoom } from '../../page/mine-board/options.js';
export type * from '../shared/public-types.js';
export type { Clue, Group, Places, SupposedCount } from './assist/pages/en.js';
export type { Keys } from './locales/en.js';
export { MineBoard, type MineStrings } from './mine-board.js';
