import type { MineContext } from '../context.js';

/** Whether the host lets the player ask at all. */
export const offersReasons = ({ options, commands }: MineContext): boolean =>
  commands.shows('why') || (commands.shows('hint') && !options.values.readOnly);

/** Whether pointing at a cell asks about it, and is no move. `digs` says that the gesture would otherwise open it. */
export function isQuestion({ options, shown, hints, commands }: MineContext, cell: number, digs: boolean): boolean {
  const isForStudy = (shown.studying || options.values.readOnly) && !shown.editing && commands.shows('why');
  return hints.takesCells || (isForStudy && shown.field.codes[cell] < 0) || (digs && hints.guards(cell));
}

export function askAbout({ hints, guard }: MineContext, cell: number): void {
  guard(() => hints.explainCell(cell));
}
