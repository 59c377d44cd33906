import { refuse, wholeNumber } from './checks.js';
import { Stopwatch } from './clock.js';
import { copyJson, type GameRecord } from './record.js';

/** A game's rules, as far as timing, saving and replaying need them. */
export interface Playable {
  readonly status: string;
  /** Plays one recorded move and returns the cells it changed. Refuses a cell that is not on the board. */
  apply(type: string, cell: number): number[];
}

export const isOver = (status: string): boolean => status === 'won' || status === 'lost';

/** Plays `record.moves` from index `from` up to `to` on `game`. */
export function replay<Game extends Playable>(
  game: Game,
  record: GameRecord,
  from = 0,
  to = record.moves.length,
): Game {
  for (let index = from; index < to; index++) {
    if (isOver(game.status)) refuse(`Move ${index + 1} comes after the end of the game.`);
    game.apply(record.moves[index][1], record.moves[index][2]);
  }
  return game;
}

/** One game in play: its record, its clock, and the board that the record's moves give. */
export class Session<Record extends GameRecord, Game extends Playable> {
  game: Game;
  /** How many of the record's moves `game` shows. */
  shown: number;
  /** Whether the game has ended, whichever move is shown. */
  finished: boolean;
  #begin: (record: Record) => Game;
  #watch: Stopwatch;
  #watched = false;

  /** Takes `record` over and changes it as the game goes on. */
  constructor(
    readonly record: Record,
    begin: (record: Record) => Game,
    now: () => number,
  ) {
    this.#begin = begin;
    this.#watch = new Stopwatch(now, record.elapsedMs);
    this.game = replay(begin(record), record);
    this.shown = record.moves.length;
    this.finished = isOver(this.game.status);
  }

  /** Whether the board shows the present, not an earlier move. */
  get live(): boolean {
    return this.shown === this.record.moves.length;
  }

  get open(): boolean {
    return this.live && !this.record.paused && !this.finished;
  }

  get running(): boolean {
    return this.#watch.running;
  }

  get elapsedMs(): number {
    return this.live ? this.#watch.elapsedMs : (this.record.moves[this.shown - 1]?.[0] ?? 0);
  }

  /** The clock runs only while someone can see the board. */
  set watched(watched: boolean) {
    this.#watched = watched;
    this.#setClock();
  }

  set paused(paused: boolean) {
    if (paused) this.record.paused = true;
    else delete this.record.paused;
    this.#setClock();
  }

  /** Plays and records a move, a wasted one too. */
  play(type: string, cell: number): number[] {
    const changed = this.game.apply(type, cell);
    this.finished = isOver(this.game.status);
    // Stopping first makes the last move's time the game's time, to the millisecond.
    if (this.finished) this.#watch.running = false;
    this.shown = this.record.moves.push([this.#watch.elapsedMs, type, cell]);
    this.#setClock();
    return changed;
  }

  seek(count: number): void {
    wholeNumber('The number of moves', count, 0, this.record.moves.length);
    const forward = count >= this.shown;
    this.game = replay(forward ? this.game : this.#begin(this.record), this.record, forward ? this.shown : 0, count);
    this.shown = count;
    this.#setClock();
  }

  /** A copy of the record as of now, without its first `skip` moves. */
  snapshot(skip = 0): Record {
    return copyJson({ ...this.record, elapsedMs: this.#watch.elapsedMs, moves: this.record.moves.slice(skip) });
  }

  #setClock(): void {
    this.#watch.running = this.#watched && this.open && this.game.status !== 'ready';
  }
}
