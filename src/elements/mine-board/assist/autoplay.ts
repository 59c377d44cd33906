import type { ReactiveController } from 'lit';
import { dealOf, DEALS } from '../../../mines/rules/deals.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import { distanceBetween } from '../../../mines/rules/size.js';
import type { Plan } from '../../../mines/solver/plan.js';
import type { MineContext } from '../context.js';

const MOVE_GAP_MS = 140;

/** Lets the solver play, a move at a time, while `autoplay` is on and the board is in a page. */
export class Autoplay implements ReactiveController {
  #context: MineContext;
  #plan?: Plan;
  #timer?: number;
  #busy = false;

  constructor(context: MineContext) {
    this.#context = context;
    context.host.addController(this);
  }

  hostUpdated(): void {
    this.#schedule();
  }

  get #wanted(): boolean {
    const { host, options, game, shown, dealing } = this.#context;
    return (
      options.values.autoplay &&
      !dealing.awaitsPuzzle &&
      !options.values.readOnly &&
      host.isConnected &&
      game.session.open &&
      !shown.studying
    );
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#plan = undefined;
  }

  #schedule(): void {
    if (this.#busy || !this.#wanted) return;
    const play = async (): Promise<void> => {
      this.#timer = undefined;
      this.#busy = true;
      await this.#step().finally(() => (this.#busy = false));
      this.#schedule();
    };
    this.#timer ??= window.setTimeout(() => this.#context.guard(play), MOVE_GAP_MS);
  }

  async #step(): Promise<void> {
    const { game, shown, solver, moves, grid } = this.#context;
    const { game: field, record } = game.session;
    const toPlay = ({ mined, toOpen }: Plan): number[] => [
      ...mined.filter(cell => field.codes[cell] !== FLAGGED),
      ...toOpen.filter(cell => field.codes[cell] < 0),
    ];
    if (field.isBlank)
      this.#plan = { mined: [], toOpen: [record.settings.start ?? DEALS[dealOf(record.settings)].bestStart(field)] };
    else if (!this.#plan || !toPlay(this.#plan).length) this.#plan = await solver.ask('plan', shown.position);
    if (!this.#plan || !this.#wanted) return;
    const distance = (cell: number): number => distanceBetween(cell, record.moves.at(-1)?.[2] ?? 0, field);
    const cell = toPlay(this.#plan).reduce((best, next) => (distance(next) < distance(best) ? next : best));
    const move = this.#plan.mined.includes(cell) || field.codes[cell] === FLAGGED ? 'flag' : 'reveal';
    game.markAssisted();
    grid.bringIntoView(cell);
    await moves.play(move, cell);
  }
}
