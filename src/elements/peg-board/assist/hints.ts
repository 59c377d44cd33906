import type { Heard } from '../../../page/signal.js';
import { flipPeg } from '../../../pegs/rules.js';
import type { PegPosition } from '../../../pegs/board.js';
import type { Loss, Suggestion } from '../../../pegs/reasons/hint.js';
import type { LateCode } from '../../shared/late-code.js';
import { additionsTo, type Speaker } from '../../shared/localizer.js';
import type { Messages } from '../../shared/messages.js';
import type { Action } from '../../shared/panel.js';
import type { SolverController } from '../../shared/solver.js';
import type { Spotlight } from '../grid/spotlight.js';
import type { PegTexts } from '../locales/en.js';
import type { PegWords } from '../locales/index.js';
import type { Moves } from '../moves.js';
import type { Pencil } from '../pencil.js';
import type { PegGameView, ShownBoard } from '../shown-board.js';
import type { HintSheet, SheetOptions } from './hint-sheet.js';

interface Needs {
  game: Pick<PegGameView, 'session'> & { markAssisted(): void };
  options: { readonly values: { readOnly: boolean } };
  shown: Pick<ShownBoard, 'board' | 'placeOf'>;
  solver: Pick<SolverController, 'ask' | 'moment'>;
  lateCode: Pick<LateCode, 'use'>;
  moves: Pick<Moves, 'undoTo'>;
  pencil: Pick<Pencil, 'marks' | 'keep'>;
  nextBoards: { close(): void };
  messages: Pick<Messages, 'show' | 'close'>;
  localizer: Speaker<PegTexts> & { readonly changed: Heard };
  words: PegWords;
  setState(name: string, on: boolean): void;
}

/** Explains a flip that keeps the game winnable, or the flip that lost it. */
export class Hints {
  #needs: Needs;
  /** What is on show: a sheet, or a bare suggestion. */
  #shown?: { spotlight: Spotlight; turn?: HintSheet['turn']; reword?(): void };
  #asking?: Promise<void>;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.localizer.changed.listen(() => this.#shown?.reword?.());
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
    const { shown, solver } = this.#needs;
    const { board } = shown;
    const steps = await solver.ask('pegRefutation', flipPeg(move, board));
    if (steps) await this.#open({ write: writer => writer.wouldLose(board, move, steps), onClose });
  }

  async #ask(): Promise<void> {
    const { game, solver, pencil, messages, words } = this.#needs;
    const { open, game: played } = game.session;
    const hint = open && played.board && (await solver.ask('pegHint', { boards: played.boards, marks: pencil.marks }));
    if (!hint) return;
    if (hint.outlook === 'unknown') return messages.show(() => ({ text: words('unknownOutlook') }));
    game.markAssisted();
    return hint.outlook === 'lost' ? this.#tellLost(hint) : this.#suggest(hint);
  }

  /** Any order wins in Classic. And a host that has worded only the bare hint gets no reasons in another language. */
  #givesReasons(key: 'suggestionAt' | 'lostPosition'): boolean {
    const { game, localizer } = this.#needs;
    return game.session.record.settings.rules !== 'classic' && additionsTo(key, localizer)('lookHere') !== '';
  }

  async #suggest(hint: Suggestion): Promise<void> {
    const { shown, pencil, nextBoards, messages, words } = this.#needs;
    if (this.#givesReasons('suggestionAt')) {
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

  async #tellLost(loss: Loss): Promise<void> {
    const { game, nextBoards, messages, words } = this.#needs;
    const { boards, flipped } = game.session.game;
    const wayBack = this.#wayBack(loss);
    if (this.#givesReasons('lostPosition'))
      return this.#open({ write: writer => writer.loss(boards, flipped, loss), wayBack });
    nextBoards.close();
    messages.show(() => ({
      title: words('lostPosition'),
      text: loss.keep === undefined ? words('neverWinnable') : '',
      actions: wayBack && [wayBack()],
    }));
  }

  #wayBack({ keep }: Loss): (() => Action) | undefined {
    const { game, options, moves, words } = this.#needs;
    if (keep === undefined || options.values.readOnly) return undefined;
    return () => ({
      label: words('undoToWinnable', { count: game.session.game.flipped.length - keep }),
      run: () => moves.undoTo(keep).then(() => this.next()),
    });
  }

  async #open(options: SheetOptions): Promise<void> {
    const { solver, lateCode, nextBoards, messages, setState } = this.#needs;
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
      this.#shown = new HintSheet(this.#needs, { ...options, onClose });
      setState('explaining', true);
    });
  }
}
