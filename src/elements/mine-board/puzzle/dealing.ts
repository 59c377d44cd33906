import { sizeOf } from '../../../mines/rules/field.js';
import type { Puzzle } from '../../../mines/rules/layout.js';
import { loadFailure } from '../../../core/errors.js';
import { randomId } from '../../../page/stamp.js';
import type { Action } from '../../shared/panel.js';
import type { MineContext } from '../context.js';
import { en } from './en.js';

/** Gives the game its numbered or its endless puzzle, and says whether it could. */
export async function dealPuzzle({
  game,
  solver,
  dealing,
  messages,
  failures,
  localizer,
  words,
}: MineContext): Promise<boolean> {
  const { session } = game;
  const { settings } = session.record;
  const [{ neighbourhood, level }, { seed = randomId() }] = [settings.puzzle!, settings];
  const remedies = (): Action[] => [{ label: words('tryAgain'), run: () => dealing.dealPuzzle() }];
  localizer.addEnglish(en);
  messages.close();
  const layout: Puzzle | undefined = await (typeof level === 'string'
    ? solver.ask('minePuzzle', { neighbourhood, level, seed }, { remedies })
    : import('../../../mines/puzzles/chapters.js').then(
        ({ puzzleLevel }) => puzzleLevel(neighbourhood, level),
        cause => void failures.report(loadFailure(cause)),
      ));
  if (session !== game.session) return false;
  if (layout) game.deal({ settings: { ...settings, ...sizeOf(layout) }, layout });
  else if (!messages.current) messages.show(() => ({ title: words('notDealt'), actions: remedies() }));
  return layout !== undefined;
}
