import { keepsItsLayout } from '../../../mines/rules/deals.js';
import { focusBoard } from '../../shared/host.js';
import type { HintSheet, Write } from './hint-sheet.js';
import type { MineContext } from '../context.js';

/** Takes the player's questions: for a hint, about a cell, or about a move. After a loss they are about the board before it. */
export class Hints {
  #context: MineContext;
  /** The latest question, whose answer is the only one wanted. */
  #question?: { isHint: boolean; answered?: Promise<void> };
  #sheet?: HintSheet;
  #picking = false;

  constructor(context: MineContext) {
    this.#context = context;
  }

  /** A sheet that is still here has outlasted a flag, which its words must now allow for. */
  boardChanged(): void {
    if (this.#sheet) this.reword();
    else this.forget();
  }

  reword(): void {
    this.#sheet?.open(false);
  }

  get isOpen(): boolean {
    return this.#sheet !== undefined;
  }

  /** Whether pointing at a cell asks about it: by request, or beside an explanation on a board that takes no move. */
  get takesCells(): boolean {
    const { options, game, shown } = this.#context;
    return this.#picking || (this.isOpen && (shown.studying || options.values.readOnly || !game.session.open));
  }

  /**
   * Whether to dig here would more likely be a question: after an answer about a cell, unless it shows this one to be
   * safe; and on a cell whose mark is only supposed.
   */
  guards(cell: number): boolean {
    const parts = this.#sheet?.partsOf(cell);
    if (!parts || parts.includes('safe') || this.#context.shown.field.codes[cell] >= 0) return false;
    return !this.#question!.isHint || parts.includes('supposed') || parts.includes('consequence');
  }

  /** A hint, or the next page of what is open. */
  async next(): Promise<void> {
    const { game, shown, solver } = this.#context;
    // The first move is played as soon as its board is dealt, and the hint is about what that shows.
    if (game.dealing) await game.dealing;
    if (this.#question?.isHint && !this.#sheet) await this.#question.answered;
    if (this.#sheet && (this.#question!.isHint || !this.#sheet.atEnd)) return this.#sheet.turn(1);
    if (shown.lookingBack || shown.field.status === 'lost') return this.explainMove();
    const { record, shown: count } = game.session;
    const near = shown.studying ? undefined : (record.moves[count] ?? record.moves.at(-1))?.[2];
    const forgives = !shown.studying && !keepsItsLayout(record.settings);
    return this.#ask(true, async () => {
      const explanation = await solver.ask('explain', { position: shown.position, near });
      return explanation && (writer => writer.hint(explanation, forgives));
    });
  }

  back(): void {
    this.#sheet?.turn(-1);
  }

  /** Has the player point at a cell. */
  readonly pick = (): void => {
    const { host, messages, grid, words, setState } = this.#context;
    if (!this.#begin()) return;
    this.#clear();
    this.#picking = true;
    messages.show(() => ({
      title: words('why'),
      text: words('pickCell'),
      atFoot: true,
      onClose: this.forget,
    }));
    grid.keepInView({ cells: [] });
    setState('explaining', true);
    focusBoard(host);
  };

  /** An open cell has nothing to explain, so the player is asked for another. */
  async explainCell(cell: number): Promise<void> {
    const { shown, solver } = this.#context;
    if (!this.#begin()) return;
    const { position } = shown;
    if (position.codes[cell] >= 0) return this.pick();
    return this.#ask(false, async () => {
      const explanation = await solver.ask('explainCell', { position, cell });
      return explanation && (writer => writer.why(explanation));
    });
  }

  /** The move that lost the game, or the one that comes next after a `seek()`. */
  async explainMove(): Promise<void> {
    const { game, shown, solver } = this.#context;
    const { record, shown: count, game: field } = game.session;
    if (shown.studying || (count === record.moves.length && field.status !== 'lost')) return;
    return this.#ask(true, async () => {
      const whole = game.session.snapshot();
      const proof = await solver.ask('moveProof', { ...whole, moves: whole.moves.slice(0, count + 1) });
      return proof && (writer => writer.move(proof));
    });
  }

  /** Says whether there is anything to ask about. */
  #begin(): boolean {
    const { game, shown, dealing } = this.#context;
    if (game.session.paused || shown.field.status === 'won' || dealing.awaitsPuzzle) return false;
    if (shown.field.status === 'lost') shown.lookBack(true);
    return true;
  }

  async #ask(isHint: boolean, consult: () => Promise<Write | undefined>): Promise<void> {
    if (!this.#begin()) return;
    const { game, shown, lateCode, setState } = this.#context;
    const { start, fixed } = game.session.record.settings;
    const notBegun = !shown.studying && shown.field.isBlank && (start !== undefined || !fixed);
    const question = (this.#question = { isHint, answered: undefined as Promise<void> | undefined });
    question.answered = Promise.all([
      lateCode.use(import('./hint-sheet.js'), module => module.HintSheet),
      notBegun ? ((writer => writer.start(start)) satisfies Write as Write) : consult(),
    ]).then(([Sheet, write]) => {
      if (question !== this.#question) return;
      if (!Sheet || !write) return this.#giveUp();
      this.#picking = false;
      this.#sheet = new Sheet(this.#context, write, this.forget);
      this.#sheet.open();
      setState('explaining', true);
      if (!notBegun) game.markAssisted();
    });
    return question.answered;
  }

  #giveUp(): void {
    const { messages } = this.#context;
    if (messages.current?.onClose === this.forget) messages.close();
    else this.forget();
  }

  #clear(): void {
    this.#question = this.#sheet = undefined;
    this.#picking = false;
    this.#context.annotations.set('hint', undefined);
  }

  readonly forget = (): void => {
    const { shown, grid, messages, setState } = this.#context;
    const { lookingBack } = shown;
    this.#clear();
    shown.lookBack(false);
    grid.keepInView(undefined);
    setState('explaining', false);
    if (lookingBack && !messages.current) this.#context.ending.show();
  };
}
