import { pegIndex, type PegPosition } from '../../pegs/board.js';
import { showPossibleNextStates, type NextState } from '../../pegs/rules.js';
import { drawn } from '../shared/host.js';
import { crossPuzzle } from './setup.js';
import type { PegContext } from './context.js';

/** The moves, whoever makes them. Each tells whether it changed anything, once that is drawn. */
export class Moves {
  #context: PegContext;

  constructor(context: PegContext) {
    this.#context = context;
  }

  get nextStates(): NextState[] {
    const { board } = this.#context.game.session.game;
    return board ? showPossibleNextStates(board) : [];
  }

  /** While the start is still to be chosen, this chooses it. */
  flip(position: PegPosition): Promise<boolean> {
    const { game, shown } = this.#context;
    if (shown.choosing) return this.#chooseStart(position);
    return game.move(() => {
      const peg = pegIndex(position, shown.board);
      return peg < 0 ? undefined : ['flip', peg];
    });
  }

  /** Whether the player chose the start, and no flip stands after it. */
  get canChooseAgain(): boolean {
    const { open, record, game } = this.#context.game.session;
    const { start, level, fixed } = record.settings;
    return open && start === 'choose' && !level && !fixed && game.boards.length === 1;
  }

  /** With no flip to take back, it takes back the choice of a start. A record has one start, so that is a new game. */
  async undo(): Promise<boolean> {
    const { host, game } = this.#context;
    if (!this.canChooseAgain) return this.#repeatLast('undo', 'flipped');
    game.restart();
    await drawn(host);
    return true;
  }

  redo(): Promise<boolean> {
    return this.#repeatLast('flip', 'undone');
  }

  /** Takes flips back until `kept` of them stand. */
  undoTo(kept: number): Promise<unknown> {
    const count = this.#context.game.session.game.flipped.length - kept;
    return Promise.all(Array.from({ length: count }, () => this.#repeatLast('undo', 'flipped')));
  }

  async #chooseStart(start: PegPosition): Promise<boolean> {
    const { host, game, shown, messages, words } = this.#context;
    if (!game.session.open || pegIndex(start, shown.board) < 0) return false;
    const isHopeless = shown.isHopelessStart(start);
    if (isHopeless) messages.show(() => ({ title: words('chooseAnother'), text: words('hopelessStart') }));
    else game.deal({ puzzle: crossPuzzle(start, game.session.record.settings.rules) });
    await drawn(host);
    return !isHopeless;
  }

  #repeatLast(type: string, from: 'flipped' | 'undone'): Promise<boolean> {
    const { game } = this.#context;
    return game.move(() => {
      const peg = game.session.game[from].at(-1);
      return peg === undefined ? undefined : [type, peg];
    });
  }
}
