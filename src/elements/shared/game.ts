import { blankRecord, copyJson, type GameKind, type GameRecord, type Setup } from '../../core/record.js';
import { isOver, Session, type Playable } from '../../core/session.js';
import { newStamp, PAGE_CLOCK } from '../../page/stamp.js';
import type { ChangeReason, Emit, MoveDetail } from './events.js';
import { drawn, type Host } from './host.js';

/** What the two games do differently. */
export interface GameRules<Record extends GameRecord, Game> {
  kind: GameKind;
  begin(record: Record): Game;
  check(data: unknown): Record;
  coordinatesOf(cell: number, game: Game): { x: number; y: number };
  /** The game to play while no good one has been asked for. */
  fallback: Setup<Record>;
}

export interface PlayedMove {
  move: MoveDetail['move'];
  cell: number;
  /** The cells that it changed: none, if it was wasted. */
  changed: number[];
}

export type SessionView<Record extends GameRecord = GameRecord, Game extends Playable = Playable> = Readonly<
  Pick<
    Session<Record, Game>,
    'record' | 'game' | 'shown' | 'finished' | 'paused' | 'live' | 'open' | 'running' | 'elapsedMs' | 'snapshot'
  >
>;

/** What a game calls as it goes. The board's context writes out what follows each. */
export interface GameOwner {
  host: Host;
  emit: Emit;
  /** Takes in properties that were set since the last update, which may start another game. */
  applyOptions(): void;
  showStatus(status: string): void;
  guard(work: () => void): void;
  afterMove(played: PlayedMove): void;
  /** The board shows another game, or, without `newGame`, another view of this one. */
  afterReplace(newGame: boolean): void;
  /** The record changed in any way. */
  afterChange(): void;
}

/** The life of a game inside an element: its set-up, its moves and its events. */
export class GameController<Record extends GameRecord, Game extends Playable> {
  #rules: GameRules<Record, Game>;
  #owner: GameOwner;
  #session!: Session<Record, Game>;
  #setup: Setup<Record>;
  #setupKey = '';
  #toLoad?: Record;
  #watched = false;
  #hidden = false;
  #dealing?: Promise<boolean>;

  constructor(rules: GameRules<Record, Game>, owner: GameOwner) {
    this.#rules = rules;
    this.#owner = owner;
    this.#setup = rules.fallback;
  }

  get session(): SessionView<Record, Game> {
    return this.#session;
  }

  /** Whether something else is shown in the game's place. */
  get hidden(): boolean {
    return this.#hidden;
  }

  /** While a board is being dealt: a promise that is kept after the moves that wait for it. */
  get dealing(): Promise<boolean> | undefined {
    return this.#dealing;
  }

  /** Starts a game if `setup` is not the present one's. Undefined, for bad properties, keeps the game. */
  follow(setup: Setup<Record> = this.#setup): void {
    const [key, known, loaded] = [JSON.stringify(setup), this.#setupKey, this.#toLoad];
    [this.#setup, this.#setupKey, this.#toLoad] = [setup, key, undefined];
    if (loaded || key !== known) this.#open(loaded ?? this.#newRecord(), loaded ? 'load' : 'options');
  }

  /** Shows a recorded game. `adopt` sets the element's properties to that game's, which then start no other. */
  load(data: unknown, adopt: (record: Record) => void): void {
    const record = this.#rules.check(data);
    adopt(record);
    this.#toLoad = record;
    this.#owner.applyOptions();
  }

  restart(): void {
    const before = this.#session;
    this.#owner.applyOptions();
    // Pending changes start a game of their own.
    if (this.#session !== before) return;
    const { settings } = this.#setup as { settings?: { seed?: string; fixed?: boolean } };
    const repeats = settings?.fixed || settings?.seed !== undefined;
    const seen = repeats && (before.record.seen || before.record.moves.length > 0);
    this.#open({ ...this.#newRecord(), ...(seen && { seen }) }, 'restart');
  }

  /** Starts a new game on this board, with a new clock. What the player knows of the board stays with it. */
  startOver(): void {
    const before = this.#session.snapshot();
    const seen = before.seen || before.moves.length > 0;
    const fresh = { ...newStamp(), elapsedMs: 0, moves: [], forkOf: undefined, givenMoves: undefined };
    this.#open({ ...before, ...fresh, ...(seen && { seen }) }, 'restart');
  }

  seek(count: number): void {
    this.#session.seek(count);
    this.#showAnew(false);
  }

  setPaused(paused: boolean): void {
    if (paused === this.#session.paused) return;
    this.#session.setPaused(paused);
    this.#announceChange('pause');
  }

  setWatched(watched: boolean): void {
    const wasRunning = this.#session?.running;
    this.#watched = watched;
    this.#session?.setWatched(watched);
    if (wasRunning && !this.#session.running) this.#announceChange('pause');
  }

  /** A hidden game takes no move, and help with what is shown instead is no help with it. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    if (this.#session && !this.#toLoad) this.#showAnew(false);
  }

  markAssisted(): void {
    if (!this.#hidden && this.#session.markAssisted()) this.#announceChange('help');
  }

  note(notes: Partial<Setup<Record>>): void {
    this.#session.note(notes);
    this.#announceChange('note');
  }

  /** Gives the game a board that the player sees at once. */
  deal(board: Partial<Setup<Record>>): void {
    this.#session.deal(board);
    this.#showAnew(false);
    this.#announceChange('deal');
  }

  /** Gives the game a board that looks no different until the move that is about to be played. */
  dealForMove(board: Partial<Setup<Record>>): void {
    this.#session.deal(board);
  }

  /** Holds moves back until `work` has dealt the board. They are dropped unless it gives true. */
  waitForDeal(work: () => Promise<boolean>): void {
    if (!this.#dealing) void this.#holdMovesFor(work());
  }

  /**
   * Plays the move that `choose` picks when its turn comes: at once, unless the board is being dealt. If `prepare` then
   * gives a promise, this move and those after it wait for that too, and are dropped unless it gives true.
   */
  async move(
    choose: () => [type: string, cell: number] | undefined,
    prepare?: () => Promise<boolean> | undefined,
  ): Promise<boolean> {
    this.#owner.applyOptions();
    const session = this.#session;
    let changed = false;
    const play = (): true => {
      this.#owner.applyOptions();
      const chosen = session === this.#session && session.open && !this.#hidden && choose();
      changed = chosen ? this.#play(...chosen) : false;
      return true;
    };
    const takeTurn = (): Promise<boolean> | true =>
      (session === this.#session ? prepare?.()?.then(goesOn => goesOn && play()) : undefined) ?? play();
    const turn = this.#dealing?.then(goesOn => goesOn && takeTurn()) ?? takeTurn();
    if (turn !== true) await this.#holdMovesFor(turn);
    await drawn(this.#owner.host);
    return changed;
  }

  #holdMovesFor(work: Promise<boolean>): Promise<boolean> {
    const held = work.finally(() => {
      if (this.#dealing === held) this.#dealing = undefined;
    });
    return (this.#dealing = held);
  }

  #play(type: string, cell: number): boolean {
    const { emit, guard } = this.#owner;
    const session = this.#session;
    const wasReady = session.game.status === 'ready';
    const changed = session.play(type, cell);
    const { status } = session.game;
    const move = { type, ...this.#rules.coordinatesOf(cell, session.game) } as MoveDetail['move'];
    guard(() => this.#owner.afterMove({ move, cell, changed }));
    // The change goes out first, so that a host has saved this game before a listener starts the next.
    this.#announceChange('move');
    if (wasReady && status !== 'ready') emit('game-start', { move });
    if (changed.length) emit('game-move', { move });
    if (isOver(status)) {
      const record = session.snapshot();
      emit('game-end', {
        won: status === 'won',
        timeMs: record.elapsedMs,
        assisted: record.assisted,
        record: record as never,
      });
    }
    return changed.length > 0;
  }

  #newRecord(): Record {
    return { ...blankRecord(this.#rules.kind, newStamp()), ...copyJson(this.#setup) } as GameRecord as Record;
  }

  #open(record: Record, reason: ChangeReason): void {
    const before = this.#session as Session<Record, Game> | undefined;
    this.#dealing = undefined;
    this.#session = new Session(record, this.#rules.begin, PAGE_CLOCK);
    this.#session.setWatched(this.#watched);
    this.#showAnew(true);
    // The first game is no change: a host that saved it would overwrite the game it is about to load.
    if (before)
      this.#announceChange(reason, before.record.moves.length || before.begun ? before.snapshot() : undefined);
  }

  #showAnew(newGame: boolean): void {
    this.#owner.guard(() => this.#owner.afterReplace(newGame));
    this.#redraw();
  }

  #announceChange(reason: ChangeReason, replaced?: Record): void {
    this.#owner.guard(() => this.#owner.afterChange());
    this.#redraw();
    this.#owner.emit('game-change', { reason, ...(replaced && { replaced: replaced as never }) });
  }

  #redraw(): void {
    this.#owner.showStatus(this.#session.game.status);
    this.#owner.host.requestUpdate();
  }
}
