import { replay } from '../../core/session.js';
import { explainData } from '../explain/explain.js';
import { COVERED, QUESTIONED } from '../rules/position.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { distanceBetween } from '../rules/size.js';
import { certainDrill, withFirst } from './deduction.js';
import { IN_VIEW, type Drill } from './drill.js';

/** The board before a mistake, with the player's flags. It asks for a safe cell; or with none near a sure mine, for that. */
export function drillFromGame({ record, after }: { record: MineRecord; after: number }): Drill {
  const field = replay(beginMines(record), record, 0, after);
  const [, type, cell] = record.moves[after];
  const { width, height, mines } = field;
  const position = { width, height, mines, codes: field.codes.map(code => (code === QUESTIONED ? COVERED : code)) };
  const safe = certainDrill(position, 'safe');
  const mine = field.cellsOpenedBy(type, cell).find(each => safe.odds[each] === 1);
  const nearest = safe.answers.length ? explainData({ position, near: cell }).cell : undefined;
  const isNear = nearest !== undefined && distanceBetween(cell, nearest, position) <= IN_VIEW;
  return isNear || mine === undefined ? withFirst(safe, nearest!) : withFirst(certainDrill(position, 'mine'), mine);
}
