import { MAX_SIDE } from '../../mines/rules/size.js';
import type { Annotation } from '../../page/mine-board/annotation.js';
import type { Heard } from '../../page/signal.js';
import { combine, type Annotations, type CellMark, type Marks } from './annotations.js';
import type { MineWords } from './locales/index.js';
import type { MineGameView, ShownBoard } from './shown-board.js';

interface Needs {
  annotations: Pick<Annotations, 'set'>;
  options: { readonly values: { annotations?: readonly Annotation[] }; readonly applied: Heard };
  game: MineGameView;
  shown: Pick<ShownBoard, 'field' | 'studying'>;
  words: MineWords;
}

/** By place, not by cell, so that they stay where they are on a board of another width. */
function hostMarks(list: readonly Annotation[], shown: Needs['shown']): Marks {
  const byPlace = new Map<number, CellMark>();
  for (const { x, y, ...mark } of list) byPlace.set(y * MAX_SIDE + x, combine(byPlace.get(y * MAX_SIDE + x), mark));
  return cell => byPlace.get(Math.floor(cell / shown.field.width) * MAX_SIDE + (cell % shown.field.width));
}

/** The marks that need no solver: the host's, the cell to start at, and the move that comes next after a `seek()`. */
export function addStandingMarks({ annotations, options, game, shown, words }: Needs): void {
  const markOne = (wanted: number | undefined, mark: () => CellMark): Marks | undefined =>
    wanted === undefined || shown.studying ? undefined : cell => (cell === wanted ? mark() : undefined);
  const markStart = (): void => {
    const { record, game: field } = game.session;
    const start = field.status === 'ready' ? record.settings.start : undefined;
    annotations.set(
      'start',
      markOne(start, () => ({ part: 'start', mark: 'target', label: words('start') })),
    );
  };
  game.played.listen(markStart);
  game.replaced.listen(() => {
    markStart();
    const { record, shown: count } = game.session;
    annotations.set(
      'next',
      markOne(record.moves[count]?.[2], () => ({ part: 'next', label: words('isNext') })),
    );
  });
  options.applied.listen(() => {
    const list = options.values.annotations;
    annotations.set('host', list?.length ? hostMarks(list, shown) : undefined);
  });
}
