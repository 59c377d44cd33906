import { LitElement, type TemplateResult } from 'lit';
import { wholeNumber } from '../../core/checks.js';
import type { GameRecord } from '../../core/record.js';
import type { Playable } from '../../core/session.js';
import type { BoardContext, BoardTable } from './context.js';
import type { SharedTexts } from './localizer.js';
import { drawn, focusBoard } from './host.js';

type Context<Record extends GameRecord, Game extends Playable> = BoardContext<Record, Game, BoardTable, SharedTexts>;

/**
 * The members that both elements have. Each first applies any properties that were set since the last update.
 *
 * @slot bar-start - Before the status line.
 * @slot title - In the middle of the status line, above the state.
 * @slot bar-end - After the status line.
 * @slot notice - A row of its own, clear of the board.
 * @slot more - After the buttons.
 * @slot aside - Beside the board, where the element is 56em wide or more. Messages then take its place, and not the board's.
 * @slot result - In the result, between its words and its buttons.
 * @slot end - Among the result's buttons.
 * @csspart heading - The title.
 * @csspart status - The status line.
 * @csspart board - The grid.
 * @csspart message - The panel for hints, results and failures.
 * @csspart error - What is wrong with the options.
 * @csspart controls - The row of buttons.
 * @csspart button - Every button. One of the controls also has its word as a part, as in `hint-button`.
 * @csspart pressed-button - A button that is on, such as the chosen one of Dig and Flag.
 * @csspart close-button - The cross that closes a message. It is not a `button` part.
 * @csspart veil - What lies over a paused board.
 * @csspart action - A button of a message.
 * @csspart outcome - The words of the result.
 * @csspart again-button - The result's button for the next game.
 * @csspart result-button - The button that opens a closed result.
 */
export abstract class BoardElement<Record extends GameRecord, Game extends Playable> extends LitElement {
  #context?: Context<Record, Game>;
  #begun = false;

  /** The state of the game, which is also a `:state()`. */
  get status(): Game['status'] {
    return this.#current.game.session.game.status;
  }

  /** The time played, in milliseconds. The clock runs only while the board is in a visible page. */
  get elapsedMs(): number {
    return this.#current.game.session.elapsedMs;
  }

  /** Whether the game is paused. */
  get paused(): boolean {
    return this.#current.game.session.paused;
  }

  /** A copy of the game's record. It holds the whole board, covered cells too. */
  get record(): Record {
    return this.#current.game.session.snapshot();
  }

  /** `record` without its first `count` moves, for a host that saves only what is new. */
  recordSince(count: number): Record {
    return this.#current.game.session.snapshot(wholeNumber('count', count, 0, Number.MAX_SAFE_INTEGER));
  }

  /** Shows a recorded game, and sets the properties to match. On a bad record it throws and keeps the current game. */
  load(record: Record): void {
    const context = this.#begin();
    const { game, options } = context;
    game.load(record, checked => {
      Object.assign(this, context.adopt(checked));
      options.markStale();
    });
  }

  /** Shows the board after `count` moves. Moves are refused until the last is shown again. */
  seek(count: number): void {
    this.#current.game.seek(count);
  }

  /** Starts a new game. */
  restart(): void {
    const isFirst = !this.#begun;
    const { game } = this.#begin();
    if (!isFirst) game.restart();
  }

  /** Stops the clock and conceals the board. */
  pause(): void {
    this.#current.game.setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#current.game.setPaused(false);
  }

  /** Shows a hint, or its next step. The promise is kept once that is drawn. */
  async hint(): Promise<void> {
    await this.#current.hints.next();
    await drawn(this);
  }

  /** Stops the solver's work, and autoplay. */
  cancel(): void {
    this.#context!.solver.cancel();
  }

  /** Runs a command by its name, as its key would, and says whether it could be run now. */
  perform(command: string): boolean {
    return this.#current.commands.perform(command);
  }

  /** Takes a key that was pressed outside the board, and says whether the game used it. */
  handleKey(event: KeyboardEvent): boolean {
    return this.#begin().keyboard.handle(event);
  }

  /** Gives the focus to the cell at the cursor, unless the host has made the element itself a tab stop. */
  override focus(options?: FocusOptions): void {
    if (this.hasAttribute('tabindex') || !this.hasUpdated) super.focus(options);
    else focusBoard(this);
  }

  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    const [name, oldValue] = change;
    if (name !== undefined && this[name as keyof this] !== oldValue) this.#context?.options.markStale();
    super.requestUpdate(...change);
  }

  /** @internal Takes an element's context. The function returned gives it back, with pending properties applied. */
  protected useContext<Own extends { shared: unknown }>(context: Own): () => Own {
    this.#context = context.shared as Context<Record, Game>;
    return () => this.#current as unknown as Own;
  }

  protected override willUpdate(): void {
    this.#begun = true;
    this.#context!.options.apply();
  }

  protected override render(): TemplateResult {
    return this.#context!.render();
  }

  /** A change is not drawn until the code that it called for has loaded. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#context!.lateCode.settled;
    return super.getUpdateComplete();
  }

  get #current(): Context<Record, Game> {
    const context = this.#begin();
    context.options.apply();
    return context;
  }

  /** Lit holds back properties that were set before the tag was defined until its first update. */
  #begin(): Context<Record, Game> {
    if (!this.#begun) {
      this.#begun = true;
      this.performUpdate();
    }
    return this.#context!;
  }
}
