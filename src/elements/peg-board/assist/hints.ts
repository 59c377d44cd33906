import { flipPeg } from '../../../pegs/rules.js';
import type { PegPosition } from '../../../pegs/board.js';
import type { Loss, Suggestion } from '../../../pegs/reasons/hint.js';
import type { Action } from '../../shared/panel.js';
import type { Spotlight } from '../grid/spotlight.js';
import type { HintSheet, SheetOptions } from './hint-sheet.js';
import type { PegContext } from '../context.js';

/** Explains a flip that keeps the game winnable, or the flip that lost it. */
export class Hints {
  #context: PegContext;
  /** What is on show: a sheet, or a bare suggestion. */
  #shown?: { spotlight: Spotlight; turn?: HintSheet['turn']; reword?(): void };
  #asking?: Promise<void>;

  constructor(context: PegContext) {
    this.#context = context;
  }

  reword(): void {
    this.#shown?.reword?.();
  }

  get spotlight(): Spotlight | undefined {
    return this.#shown?.spotlight;
  }

  /** A hint, or the next page of what is open. */
  async next(): Promise<void> {
    if (this.#asking) await this.#asking;
    if (this.#shown?.turn) return this.#shown.turn(1);
    return (this.#asking ??= this.#ask().finally(() => (this.#asking = undefined)));
  }

  /** Why a flip that has not been played would lose. */
  async explainLoss(move: PegPosition, onClose: () => void): Promise<void> {
    const { shown, solver } = this.#context;
    const { board } = shown;
    const steps = await solver.ask('pegRefutation', flipPeg(move, board));
    if (steps) await this.#open({ write: writer => writer.wouldLose(board, move, steps), onClose });
  }

  async #ask(): Promise<void> {
    const { game, solver, pencil, messages, words } = this.#context;
    const { open, game: played } = game.session;
    const hint = open && played.board && (await solver.ask('pegHint', { boards: played.boards, marks: pencil.marks }));
    if (!hint) return;
    if (hint.outlook === 'unknown') return messages.show(() => ({ text: words('unknownOutlook') }));
    game.markAssisted();
    return hint.outlook === 'lost' ? this.#showLost(hint) : this.#suggest(hint);
  }

  /** Any order wins in Classic. */
  get #givesReasons(): boolean {
    return this.#context.game.session.record.settings.rules !== 'classic';
  }

  async #suggest(hint: Suggestion): Promise<void> {
    const { shown, pencil, nextBoards, messages, words } = this.#context;
    if (this.#givesReasons) {
      const { steps, correction } = hint;
      const found = [...(correction?.steps ?? []), ...steps].flatMap(step => step.finds);
      return this.#open({
        write: writer => writer.suggestion(shown.board, hint),
        onEnd: () => pencil.keep(found, correction ? [correction.mark] : []),
      });
    }
    nextBoards.close();
    const onClose = (): void => (this.#shown = undefined);
    messages.show(() => ({
      title: words('suggestion'),
      text: words('suggestionAt', { place: shown.placeOf(shown.board.pegs[hint.peg]) }),
      onClose,
    }));
    this.#shown = { spotlight: { suggested: hint.peg } };
  }

  async #showLost(loss: Loss): Promise<void> {
    const { game, nextBoards, messages, words } = this.#context;
    const { boards, flipped } = game.session.game;
    const wayBack = this.#wayBack(loss);
    if (this.#givesReasons) return this.#open({ write: writer => writer.loss(boards, flipped, loss), wayBack });
    nextBoards.close();
    messages.show(() => ({
      title: words('lostPosition'),
      text: loss.keep === undefined ? words('neverWinnable') : '',
      actions: wayBack && [wayBack()],
    }));
  }

  #wayBack({ keep }: Loss): (() => Action) | undefined {
    const { game, options, moves, words } = this.#context;
    if (keep === undefined || options.values.readOnly) return undefined;
    return () => ({
      label: words('undoToWinnable', { count: game.session.game.flipped.length - keep }),
      run: () => moves.undoTo(keep).then(() => this.next()),
    });
  }

  async #open(options: SheetOptions): Promise<void> {
    const { solver, lateCode, nextBoards, messages, setState } = this.#context;
    const { moment } = solver;
    await lateCode.use(import('./hint-sheet.js'), ({ HintSheet }) => {
      if (moment !== solver.moment) return;
      nextBoards.close();
      messages.close();
      const onClose = (): void => {
        this.#shown = undefined;
        setState('explaining', false);
        options.onClose?.();
      };
      this.#shown = new HintSheet(this.#context, { ...options, onClose });
      setState('explaining', true);
    });
  }
}
