import { isOver, replay } from '../../../core/session.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import { beginMines } from '../../../mines/rules/record.js';
import type { Messages } from '../../shared/messages.js';
import { showResult, showsUnasked, showWin, type ResultNeeds } from '../../shared/result.js';
import type { SolverController } from '../../shared/solver.js';
import type { Annotations } from '../annotations.js';
import type { MineWords } from '../locales/index.js';
import type { MineGameView, ShownBoard } from '../shown-board.js';

interface Needs extends ResultNeeds {
  game: MineGameView & ResultNeeds['game'];
  shown: Pick<ShownBoard, 'field'>;
  messages: Messages;
  solver: Pick<SolverController, 'ask'>;
  annotations: Pick<Annotations, 'set'>;
  commands: { shows(word: string): boolean };
  grid: { readonly fits: boolean; bringIntoView(cell: number): void };
  speech: { placeOf(cell: number): string };
  words: MineWords;
  guard(work: () => unknown): void;
}

/** Says how a game ended, and after a loss whether logic offered a safe cell. */
export class Ending {
  #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.game.played.listen(() => this.#tell());
    needs.game.replaced.listen(newGame => newGame && this.#tell());
  }

  #tell(): void {
    const { game, shown, options, commands, words, guard } = this.#needs;
    const { status, hit } = shown.field;
    if (!isOver(status)) return;
    if (status === 'won') return showWin(this.#needs, game.session.record.moves.at(-1)![2]);
    showResult(this.#needs, { title: words('hitMine'), subject: hit });
    if (showsUnasked(options.values) && commands.shows('hint')) guard(() => this.#tellWhatWasSafe(hit));
  }

  async #tellWhatWasSafe(hit: number): Promise<void> {
    const { game, messages, solver, annotations, grid, speech, words } = this.#needs;
    const { record } = game.session;
    const { width, height, mines, codes, status } = replay(beginMines(record), record, 0, record.moves.length - 1);
    const promised = status === 'ready' ? record.settings.start : undefined;
    const safe = await solver.ask('safeCells', { position: { width, height, mines, codes }, near: hit, promised });
    if (!safe || !messages.current?.end) return;
    const title = words('hitMine');
    if (!safe.length) return showResult(this.#needs, { title, text: words('noSafeExisted'), subject: hit });
    // A wrong flag keeps its own look.
    const ticked = new Set(safe.filter(cell => codes[cell] !== FLAGGED));
    const [nearest = safe[0]] = ticked;
    const place = speech.placeOf(nearest);
    const text = ticked.size ? words('safeExisted', { count: ticked.size, place }) : words('flagWasSafe', { place });
    const showNearest = (): void => {
      grid.bringIntoView(nearest);
      messages.show({ ...messages.current, subject: nearest }, '');
    };
    const actions = grid.fits ? [] : [{ label: words('showSafe'), run: showNearest }];
    showResult(this.#needs, {
      title,
      text,
      actions,
      subject: hit,
      onClose: () => annotations.set('ending', undefined),
    });
    const tick = { part: 'safe', mark: 'tick', label: words('isSafe') };
    annotations.set('ending', cell => (ticked.has(cell) ? tick : undefined));
  }
}
