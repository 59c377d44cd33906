import { isOver } from '../../../core/session.js';
import type { PlayedMove } from '../../shared/game.js';
import type { LateCode } from '../../shared/late-code.js';
import type { Messages } from '../../shared/messages.js';
import type { SolverController } from '../../shared/solver.js';
import type { Annotations } from '../annotations.js';
import type { MineWords } from '../locales/index.js';
import { opensCells } from '../moves.js';
import type { MineGameView, ShownBoard } from '../shown-board.js';
import type { HintPage } from './hint-pages.js';

interface Needs {
  game: MineGameView & { readonly dealing?: Promise<unknown>; markAssisted(): void };
  shown: Pick<ShownBoard, 'field' | 'position' | 'studying'>;
  solver: Pick<SolverController, 'ask'>;
  lateCode: Pick<LateCode, 'use'>;
  annotations: Pick<Annotations, 'set'>;
  messages: Pick<Messages, 'show'>;
  grid: { bringIntoView(cell: number): void };
  speech: { placeOf(cell: number): string };
  words: MineWords;
  guard(work: () => unknown): void;
}

/** Shows a hint a page at a time, until the board changes or the player closes it. */
export class Hints {
  #needs: Needs;
  #pages?: Promise<HintPage[] | undefined>;
  #index = -1;
  #shown?: HintPage;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.game.replaced.listen(this.#forget);
    needs.game.played.listen(played => played.changed.length && !this.#isFollowedBy(played) && this.#forget());
  }

  async next(): Promise<void> {
    const { game, shown } = this.#needs;
    // The first move is played as soon as its board is dealt, and the hint is about what that shows.
    if (game.dealing) await game.dealing;
    if (game.session.paused || isOver(shown.field.status)) return;
    const asked = (this.#pages ??= this.#write());
    const pages = await asked;
    if (asked !== this.#pages) return;
    if (!pages) return this.#forget();
    this.#index = Math.min(this.#index + 1, pages.length - 1);
    this.#show(pages[this.#index]);
  }

  async #write(): Promise<HintPage[] | undefined> {
    const { game, shown, solver, lateCode, speech, words } = this.#needs;
    const { position } = shown;
    const { layout, settings } = game.session.record;
    const notBegun = !shown.studying && shown.field.status === 'ready' && (settings.start !== undefined || !layout);
    const writer = await lateCode.use(
      import('./hint-pages.js'),
      ({ HintWriter }) => new HintWriter(position, words, speech.placeOf),
    );
    if (notBegun) return writer && [writer.startPage(settings.start)];
    const advice = writer && (await solver.ask('advise', position));
    return advice && writer.pagesOf(advice);
  }

  #show(page: HintPage): void {
    const { game, annotations, messages, grid, guard } = this.#needs;
    const { title, text, spoken, marks, subject, next } = page;
    const actions = next ? [{ label: next, run: () => guard(() => this.next()) }] : [];
    messages.show({ title, text, subject, actions, outlasts: this.#isFollowedBy, onClose: this.#forget }, spoken);
    this.#shown = page;
    if (subject === undefined) return;
    annotations.set('hint', cell => marks.get(cell));
    grid.bringIntoView(subject);
    game.markAssisted();
  }

  /** Flagging a mine that the hint has just shown is part of following it. */
  #isFollowedBy = ({ move, cell }: PlayedMove): boolean => {
    const { mark, part } = this.#shown?.marks.get(cell) ?? {};
    return !opensCells(move.type) && mark !== undefined && part !== 'safe';
  };

  #forget = (): void => {
    this.#pages = this.#shown = undefined;
    this.#index = -1;
    this.#needs.annotations.set('hint', undefined);
  };
}
