import type { ReactiveController } from 'lit';
import { isOver } from '../../../core/session.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import type { Marks } from '../annotations.js';
import { oddsMark } from './odds-mark.js';
import type { MineContext } from '../context.js';

/** Marks every covered cell with its chance of a mine, while the `odds` option is on. */
export class Odds implements ReactiveController {
  #context: MineContext;
  /** The solver's moment that was last asked about, and the answer once there is one. */
  #latest?: { moment: number; marks?: Marks; studied: boolean };
  #asking = false;

  constructor(context: MineContext) {
    this.#context = context;
    context.host.addController(this);
  }

  boardReplaced(newGame: boolean): void {
    if (newGame || this.#latest?.studied || this.#context.shown.studying) this.#latest = undefined;
  }

  hostConnected(): void {
    // Leaving the page may have cancelled the question.
    if (!this.#latest?.marks && !this.#asking) this.#latest = undefined;
  }

  /** The last odds of a game stay until the next arrive, or they would blink at every move. */
  hostUpdate(): void {
    if (!this.#wanted && !this.#isFresh) this.#latest = undefined;
    this.#context.annotations.set('odds', this.#wanted ? this.#latest?.marks : undefined);
  }

  hostUpdated(): void {
    if (this.#wanted && !this.#isFresh && !this.#asking && this.#context.host.isConnected) void this.#ask();
  }

  get #wanted(): boolean {
    const { options, shown } = this.#context;
    return (
      options.values.odds && !shown.editing && (shown.studying || !(shown.field.isBlank || isOver(shown.field.status)))
    );
  }

  get #isFresh(): boolean {
    return this.#latest?.moment === this.#context.solver.moment;
  }

  async #ask(): Promise<void> {
    const { host, game, shown, solver, words } = this.#context;
    const { moment } = solver;
    const { position, studying: studied } = shown;
    this.#asking = true;
    const asking = solver.ask('odds', position);
    game.markAssisted();
    const odds = await asking;
    this.#asking = false;
    const marks =
      odds &&
      ((cell: number) =>
        position.codes[cell] < 0 && shown.field.codes[cell] < 0
          ? oddsMark(odds[cell], shown.field.codes[cell] === FLAGGED, words)
          : undefined);
    // A question that a move has overtaken is asked again.
    if (moment === solver.moment) this.#latest = marks || host.isConnected ? { moment, marks, studied } : undefined;
    host.requestUpdate();
  }
}
