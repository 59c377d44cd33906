import '../mine-board/index.js';
import { define } from '../shared/define.js';
import { MineDrill } from './mine-drill.js';

define('mine-drill', MineDrill);

declare global {
  interface HTMLElementTagNameMap {
    'mine-drill': MineDrill;
  }
}

export type { DrillName } from '../../coach/recipes.js';
export type { DrillEventMap } from './events.js';
export { MineDrill };
