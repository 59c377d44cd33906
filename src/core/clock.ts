/** Both in milliseconds. */
export interface Clock {
  /** Monotonic, so that setting the system clock changes no game's time. */
  now(): number;
  /** Since 1970. */
  date(): number;
}

/** Counts time while it runs. */
export class Stopwatch {
  #now: () => number;
  #bankedMs: number;
  #since?: number;

  constructor(now: () => number, elapsedMs: number) {
    this.#now = now;
    this.#bankedMs = elapsedMs;
  }

  get elapsedMs(): number {
    return this.#bankedMs + (this.#since === undefined ? 0 : Math.round(this.#now() - this.#since));
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#bankedMs = this.elapsedMs;
    this.#since = running ? this.#now() : undefined;
  }
}

/** A time as `m:ss` or `h:mm:ss`, cut (never rounded up) to `decimals` places. */
export function formatTime(ms: number, decimals = 0): string {
  const part = (unitMs: number, wrap: number, digits: number): string =>
    String(Math.floor(ms / unitMs) % wrap).padStart(digits, '0');
  const minutes = ms < 3_600_000 ? part(60_000, 60, 1) : `${part(3_600_000, Infinity, 1)}:${part(60_000, 60, 2)}`;
  return `${minutes}:${part(1000, 60, 2)}${decimals ? `.${part(1, 1000, 3).slice(0, decimals)}` : ''}`;
}
