import { FLAGGED } from '../../mines/rules/position.js';
import type { Plan } from '../../mines/explain/advice.js';
import type { MineBoard } from './mine-board.js';

const MOVE_GAP_MS = 140;

/** Lets the solver play, a move at a time, while `autoplay` is on and the board is in a page. */
export class Autoplay {
  #host: MineBoard;
  #askForPlan: () => Promise<Plan | undefined>;
  #plan?: Plan;
  #timer?: number;
  #busy = false;

  constructor(host: MineBoard, askForPlan: () => Promise<Plan | undefined>) {
    this.#host = host;
    this.#askForPlan = askForPlan;
  }

  get #wanted(): boolean {
    const { autoplay, isConnected, session, readOnly, position } = this.#host;
    return autoplay && isConnected && session.open && !readOnly && !position;
  }

  /** Schedules the next move, if there is to be one. */
  refresh(): void {
    if (this.#busy || !this.#wanted) return;
    this.#timer ??= window.setTimeout(async () => {
      this.#timer = undefined;
      this.#busy = true;
      await this.#step().catch(error => this.#host.fail(error));
      this.#busy = false;
      this.refresh();
    }, MOVE_GAP_MS);
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#plan = undefined;
  }

  async #step(): Promise<void> {
    const host = this.#host;
    const { game, record } = host.session;
    const { width, height, codes } = game;
    const distance = (cell: number): number => {
      const last = record.moves.at(-1)?.[2] ?? 0;
      return Math.hypot((cell % width) - (last % width), Math.floor(cell / width) - Math.floor(last / width));
    };
    const toPlay = ({ mined, toOpen }: Plan): number[] => [
      ...mined.filter(cell => codes[cell] !== FLAGGED),
      ...toOpen.filter(cell => codes[cell] < 0),
    ];
    if (game.status === 'ready') {
      // A corner is the best start of a classic board; an opening is largest in the middle.
      this.#plan = {
        mined: [],
        toOpen: [record.settings.start ?? (record.settings.noGuess ? (height >> 1) * width + (width >> 1) : 0)],
      };
    } else if (!this.#plan || !toPlay(this.#plan).length) {
      this.#plan = await this.#askForPlan();
    }
    if (!this.#plan || !this.#wanted || game !== host.session.game) return;
    const cell = toPlay(this.#plan).reduce((best, next) => (distance(next) < distance(best) ? next : best));
    const [x, y] = [cell % width, Math.floor(cell / width)];
    host.companion!.markAssisted();
    host.view.viewport.reveal(cell);
    await (this.#plan.mined.includes(cell) || codes[cell] === FLAGGED ? host.flag(x, y) : host.reveal(x, y));
  }
}
