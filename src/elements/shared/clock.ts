import type { ReactiveController, ReactiveElement } from 'lit';

type Host = ReactiveElement & { readOnly?: boolean; position?: string };

interface Timed {
  readonly running: boolean;
  readonly elapsedMs: number;
  watched: boolean;
}

/** Runs a game's clock while its board can be played in a visible page, and redraws it each second. */
export class ClockController implements ReactiveController {
  #host: Host;
  #timed: () => Timed | undefined;
  #onStopped: () => void;
  #timer?: number;
  #page?: Document;

  constructor(host: Host, timed: () => Timed | undefined, onStopped: () => void) {
    this.#host = host;
    this.#timed = timed;
    this.#onStopped = onStopped;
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
    const timed = this.#timed();
    if (timed?.running)
      this.#timer = window.setTimeout(() => this.#host.requestUpdate(), 1000 - (timed.elapsedMs % 1000));
  }

  readonly sync = (): void => {
    const timed = this.#timed();
    if (!timed) return;
    const wasRunning = timed.running;
    timed.watched = this.#page?.visibilityState === 'visible' && !this.#host.readOnly && !this.#host.position;
    this.#host.requestUpdate();
    if (wasRunning && !timed.running) this.#onStopped();
  };
}
