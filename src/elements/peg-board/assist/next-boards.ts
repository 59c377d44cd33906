import type { TemplateResult } from 'lit';
import type { PegPosition } from '../../../pegs/board.js';
import type { Outlook } from '../../../pegs/solver/solve.js';
import { find, focusBoard } from '../../shared/host.js';
import { trailTo } from '../grid/drawing.js';
import { renderChoices } from './next-boards-view.js';
import type { PegContext } from '../context.js';

/** The Moves view: every next board, and on request which of them can still be won. */
export class NextBoards {
  #context: PegContext;
  #wanted = false;
  #outlooks?: Outlook[];

  constructor(context: PegContext) {
    this.#context = context;
  }

  reset(): void {
    this.#wanted = false;
    this.#outlooks = undefined;
  }

  boardChanged(): void {
    this.#outlooks = undefined;
    if (this.#context.game.session.game.status !== 'playing') this.close();
  }

  get open(): boolean {
    return this.#wanted && this.#context.game.session.open && !this.#context.options.values.readOnly;
  }

  toggle(): void {
    const { host, moves, messages } = this.#context;
    const hadFocus = find(host, ':focus') !== null;
    this.#wanted = !this.#wanted && moves.nextStates.length > 0;
    if (this.#wanted) messages.close();
    host.requestUpdate();
    void host.updateComplete.then(() => {
      if (hadFocus && this.open) find(host, '.choices button')?.focus({ preventScroll: true });
      else if (hadFocus) focusBoard(host);
    });
  }

  close(): void {
    if (this.#wanted) this.toggle();
  }

  render(): TemplateResult | undefined {
    if (!this.open) return undefined;
    const { game, shown, moves, commands, hints, guard, words } = this.#context;
    const choices = moves.nextStates.map((state, index) => {
      const outlook = this.#outlooks?.[index];
      const explain = (): unknown => hints.explainLoss(state.move, () => this.#wanted || this.toggle());
      const why = outlook === 'lost' ? { label: words('why'), run: () => guard(explain) } : undefined;
      const trail = trailTo(state.board, game.session.game.boards);
      return { ...state, label: shown.placeOf(state.move), outlook, verdict: outlook && words(outlook), why, trail };
    });
    const play = (move: PegPosition): void => {
      this.close();
      void moves.flip(move);
    };
    const canLose = game.session.record.settings.rules !== 'classic';
    const note = game.session.record.assisted ? '' : words('countsAsHelp');
    const ask = { label: words('markWinnable'), note, run: () => this.#askOutlooks() };
    return renderChoices(words('nextBoards'), choices, play, canLose && commands.shows('hint') ? ask : undefined);
  }

  async #askOutlooks(): Promise<void> {
    const { host, game, moves, solver } = this.#context;
    const outlooks = await solver.ask(
      'pegOutlooks',
      moves.nextStates.map(state => state.board),
    );
    if (!outlooks) return;
    this.#outlooks = outlooks;
    game.markAssisted();
    host.requestUpdate();
  }
}
