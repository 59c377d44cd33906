import { refuse, wholeNumber } from './checks.js';
import { Stopwatch, type Clock } from './clock.js';
import { copyJson, type GameRecord, type ReadonlyRecord, type Setup } from './record.js';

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
  record: Pick<ReadonlyRecord, 'moves'>,
  from = 0,
  to = record.moves.length,
): Game {
  for (let index = from; index < to; index++) {
    if (isOver(game.status)) refuse(`Move ${index + 1} comes after the end of the game.`);
    game.apply(record.moves[index][1], record.moves[index][2]);
  }
  return game;
}

/** One game in play: its record, its clock, and the board that the record's moves give. Nothing else changes a record. */
export class Session<Record extends GameRecord, Game extends Playable> {
  #record: Record;
  #begin: (record: Record) => Game;
  #clock: Clock;
  #stopwatch: Stopwatch;
  #game: Game;
  #shown: number;
  #finished: boolean;
  #watched = false;
  #hasNotes: boolean;

  /** Takes `record` over and changes it as the game goes on. */
  constructor(record: Record, begin: (record: Record) => Game, clock: Clock) {
    this.#record = record;
    this.#begin = begin;
    this.#clock = clock;
    this.#stopwatch = new Stopwatch(clock.now, record.elapsedMs);
    this.#game = replay(begin(record), record);
    this.#shown = record.moves.length;
    this.#finished = isOver(this.#game.status);
    this.#hasNotes = this.#game.status === 'ready' && record.elapsedMs > 0;
  }

  get record(): ReadonlyRecord<Record> {
    return this.#record as ReadonlyRecord<Record>;
  }

  get game(): Game {
    return this.#game;
  }

  /** How many of the record's moves `game` shows. */
  get shown(): number {
    return this.#shown;
  }

  /** Whether the game has ended, whichever move is shown. */
  get finished(): boolean {
    return this.#finished;
  }

  /** Whether the clock has started, as it does with the first move that counts, or the first note. */
  get begun(): boolean {
    return this.#hasNotes || this.#game.status !== 'ready';
  }

  get paused(): boolean {
    return Boolean(this.#record.paused);
  }

  /** Whether the board shows the present, not an earlier move. */
  get live(): boolean {
    return this.#shown === this.#record.moves.length;
  }

  /** Whether a move can be played. */
  get open(): boolean {
    return this.live && !this.paused && !this.#finished;
  }

  get running(): boolean {
    return this.#stopwatch.running;
  }

  get elapsedMs(): number {
    return this.live ? this.#stopwatch.elapsedMs : (this.#record.moves[this.#shown - 1]?.[0] ?? 0);
  }

  /** The clock runs only while someone can see the board. */
  setWatched(watched: boolean): void {
    this.#watched = watched;
    this.#setClock();
  }

  setPaused(paused: boolean): void {
    if (paused) this.#record.paused = true;
    else delete this.#record.paused;
    this.#setClock();
  }

  /** Gives the game its layout or puzzle. One that replaces another must give the same board so far. */
  deal(board: Partial<Setup<Record>>): void {
    if (this.#finished) refuse('A game that has ended cannot be dealt again.');
    Object.assign(this.#record, board);
    this.#game = replay(this.#begin(this.#record), this.#record, 0, this.#shown);
  }

  /** Changes what the record holds beside its board and its moves. That is work on the game, so it is timed. */
  note(notes: Partial<Setup<Record>>): void {
    Object.assign(this.#record, notes);
    this.#hasNotes = true;
    this.#setClock();
  }

  /** Notes that the player had help, and says whether that is news. Help after the end is none. */
  markAssisted(): boolean {
    if (this.#record.assisted || this.#finished) return false;
    return (this.#record.assisted = true);
  }

  /** Plays and records a move, a wasted one too. */
  play(type: string, cell: number): number[] {
    const wasReady = this.#game.status === 'ready';
    const changed = this.#game.apply(type, cell);
    if (wasReady && this.#game.status !== 'ready') this.#record.startedAt = this.#clock.date();
    this.#finished = isOver(this.#game.status);
    // Stopping first makes the last move's time the game's time, to the millisecond.
    if (this.#finished) this.#stopwatch.running = false;
    if (this.#finished) this.#record.endedAt = this.#clock.date();
    this.#shown = this.#record.moves.push([this.#stopwatch.elapsedMs, type, cell]);
    this.#setClock();
    return changed;
  }

  seek(count: number): void {
    const record = this.#record;
    wholeNumber('The number of moves', count, 0, record.moves.length);
    const forward = count >= this.#shown;
    this.#game = replay(forward ? this.#game : this.#begin(record), record, forward ? this.#shown : 0, count);
    this.#shown = count;
    this.#setClock();
  }

  /** A copy of the record as of now, without its first `skip` moves. */
  snapshot(skip = 0): Record {
    return copyJson({ ...this.#record, elapsedMs: this.#stopwatch.elapsedMs, moves: this.#record.moves.slice(skip) });
  }

  #setClock(): void {
    this.#stopwatch.running = this.#watched && this.open && this.begun;
  }
}
