// The marks that need no solver.
import { MAX_SIDE } from '../../mines/rules/size.js';
import type { Annotation } from '../../page/mine-board/annotation.js';
import { combine, type CellMark, type Marks } from './annotations.js';
import type { ShownBoard } from './shown-board.js';
import type { MineContext } from './context.js';

/** By place, not by cell, so that they stay where they are on a board of another width. */
function hostMarks(list: readonly Annotation[], shown: ShownBoard): Marks {
  const byPlace = new Map<number, CellMark>();
  for (const { x, y, ...mark } of list) byPlace.set(y * MAX_SIDE + x, combine(byPlace.get(y * MAX_SIDE + x), mark));
  return cell => byPlace.get(Math.floor(cell / shown.field.width) * MAX_SIDE + (cell % shown.field.width));
}

const markOne = (wanted: number | undefined, shown: ShownBoard, mark: () => CellMark): Marks | undefined =>
  wanted === undefined || shown.studying ? undefined : cell => (cell === wanted ? mark() : undefined);

export function markStartCell({ annotations, game, shown, words }: MineContext): void {
  const { record, game: field } = game.session;
  const start = field.status === 'ready' ? record.settings.start : undefined;
  annotations.set(
    'start',
    markOne(start, shown, () => ({ part: 'start', mark: 'target', label: words('start') })),
  );
}

/** The move that comes next after a `seek()`. */
export function markNextMove({ annotations, game, shown, words }: MineContext): void {
  const { record, shown: count } = game.session;
  annotations.set(
    'next',
    markOne(record.moves[count]?.[2], shown, () => ({ part: 'next', label: words('isNext') })),
  );
}

export function markForHost({ annotations, options, shown }: MineContext): void {
  const list = options.values.annotations;
  annotations.set('host', list?.length ? hostMarks(list, shown) : undefined);
}
