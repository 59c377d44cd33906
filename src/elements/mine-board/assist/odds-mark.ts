import { wholePercent } from '../../../page/percent.js';
import type { CellMark } from '../annotations.js';
import type { MineWords } from '../locales/index.js';

export function oddsMark(odds: number, flagged: boolean, words: MineWords): CellMark | undefined {
  if (Number.isNaN(odds)) return undefined;
  if (odds === 0) return { part: 'odds safe', mark: 'tick', label: words('isSafe') };
  // A flag says the same as a dot.
  if (odds === 1) return { part: 'odds mined', mark: flagged ? undefined : 'dot', label: words('isMine') };
  const percent = words('percent', { odds });
  return { part: 'odds', mark: String(wholePercent(odds)), label: words('chanceOfMine', { percent }) };
}
