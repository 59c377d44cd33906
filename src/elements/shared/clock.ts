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
  #timer?: number;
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
    clearTimeout(this.#timer);
    this.sync();
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const { running, elapsedMs } = this.#game.session;
    if (running) this.#timer = window.setTimeout(() => this.#host.requestUpdate(), 1000 - (elapsedMs % 1000));
  }

  readonly sync = (): void => {
    this.#game.setWatched(this.#page?.visibilityState === 'visible' && this.#isPlayable());
    this.#host.requestUpdate();
  };
}
