import type { Peg } from '../../../pegs/board.js';
import type { Messages } from '../../shared/messages.js';
import type { SolverController } from '../../shared/solver.js';
import type { PegWords } from '../locales/index.js';
import type { Moves } from '../moves.js';
import type { PegGameView, ShownBoard } from '../shown-board.js';

interface Needs {
  game: Pick<PegGameView, 'session'> & { markAssisted(): void };
  options: { readonly values: { readOnly: boolean } };
  shown: Pick<ShownBoard, 'placeOf'>;
  solver: Pick<SolverController, 'ask'>;
  moves: Pick<Moves, 'undoTo'>;
  nextBoards: { close(): void };
  messages: Pick<Messages, 'show'>;
  words: PegWords;
}

/** Suggests a flip that keeps the game winnable, or says how far back it was lost. */
export class Hints {
  #needs: Needs;
  #suggested?: Peg;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get suggested(): Peg | undefined {
    return this.#suggested;
  }

  async next(): Promise<void> {
    const { game, solver, nextBoards, messages, words } = this.#needs;
    const { open, game: played } = game.session;
    const advice = open && played.board && (await solver.ask('pegAdvice', played.boards));
    if (!advice) return;
    if (advice.outlook === 'unknown') return messages.show({ text: words('unknownOutlook') });
    nextBoards.close();
    if (advice.peg === undefined) this.#tellLost(advice.keep);
    else this.#suggest(played.board!.pegs[advice.peg]);
    game.markAssisted();
  }

  #suggest(peg: Peg): void {
    const { shown, messages, words } = this.#needs;
    const text = words('suggestionAt', { place: shown.placeOf(peg) });
    messages.show({ title: words('suggestion'), text, onClose: () => (this.#suggested = undefined) });
    this.#suggested = peg;
  }

  /** `keep` is how many flips can stand, if any number can. */
  #tellLost(keep: number | undefined): void {
    const { game, options, moves, messages, words } = this.#needs;
    const title = words('lostPosition');
    if (keep === undefined) return messages.show({ title, text: words('neverWinnable') });
    const label = words('undoToWinnable', { count: game.session.game.flipped.length - keep });
    messages.show({ title, actions: options.values.readOnly ? [] : [{ label, run: () => moves.undoTo(keep) }] });
  }
}
