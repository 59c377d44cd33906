import type { ReactiveController } from 'lit';
import type { Host } from './host.js';

interface Timed {
  readonly session: { readonly running: boolean; readonly elapsedMs: number };
  setWatched(watched: boolean): void;
}

/** Runs a game's clock while its board can be played in a visible page, and redraws it each second. */
export class ClockController implements ReactiveController {
  #host: Host;
  #game: Timed;
  #isPlayable: () => boolean;
  /** The next redrawing, and the game whose seconds it keeps step with. */
  #tick?: { timer: number; session: Timed['session'] };
  #page?: Document;

  constructor(host: Host, game: Timed, isPlayable: () => boolean) {
    this.#host = host;
    this.#game = game;
    this.#isPlayable = isPlayable;
    host.addController(this);
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('visibilitychange', this.sync);
    this.sync();
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('visibilitychange', this.sync);
    this.#page = undefined;
    this.#dropTick();
    this.sync();
  }

  hostUpdated(): void {
    const { session } = this.#game;
    if (!session.running || session !== this.#tick?.session) this.#dropTick();
    if (!session.running || this.#tick) return;
    const redraw = (): void => {
      this.#tick = undefined;
      this.#host.requestUpdate();
    };
    this.#tick = { session, timer: window.setTimeout(redraw, 1000 - (session.elapsedMs % 1000)) };
  }

  readonly sync = (): void => {
    this.#game.setWatched(this.#page?.visibilityState === 'visible' && this.#isPlayable());
    this.#host.requestUpdate();
  };

  #dropTick(): void {
    if (this.#tick) clearTimeout(this.#tick.timer);
    this.#tick = undefined;
  }
}
