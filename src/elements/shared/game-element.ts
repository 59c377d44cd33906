import { LitElement } from 'lit';
import { FlagstoneError, messageOf } from '../../core/errors.js';
import { wholeNumber } from '../../core/checks.js';
import { blankRecord, copyJson, type GameKind, type GameRecord } from '../../core/record.js';
import { isOver, Session, type Playable } from '../../core/session.js';
import { ClockController } from './clock.js';
import type { GameEventMap, MoveDetail } from './events.js';
import type { ReadOption } from './options.js';
import { newStamp } from '../../page/stamp.js';

/** What the two games do differently when they are set up, saved and loaded. */
export interface GameKit<Record extends GameRecord, Game> {
  kind: GameKind;
  begin(record: Record): Game;
  check(data: unknown): Record;
  /** The game to play while no good one has been asked for. */
  fallback: Setup<Record>;
}

/** The part of a record that an element's properties decide. */
export type Setup<Record> = Omit<Record, keyof GameRecord>;

/** The life of a game inside an element: set-up from properties, moves, the record and its events. */
export abstract class GameElement<Record extends GameRecord, Game extends Playable> extends LitElement {
  /** @internal */
  session!: Session<Record, Game>;
  /** @internal The faults of the attributes as they stand. */
  protected problems: string[] = [];
  #kit: GameKit<Record, Game>;
  #clock = new ClockController(
    this,
    () => this.session,
    () => this.changed(),
  );
  #states?: CustomStateSet = this.attachInternals?.().states;
  #setup!: Setup<Record>;
  #setupKey = '';
  #stale = true;
  #begun = false;
  #dealing?: Promise<boolean | undefined>;

  /** @internal */
  constructor(kit: GameKit<Record, Game>) {
    super();
    this.#kit = kit;
  }

  /** @internal Checks how the board looks and is controlled. */
  protected abstract readOptions(read: ReadOption): void;
  /** @internal The game that the properties ask for. Throws if they are bad. */
  protected abstract readSetup(): Setup<Record>;
  /** @internal Sets the properties to those of a loaded game. */
  protected abstract adopt(record: Record): void;
  /** @internal Called when the board shows another game, or another moment of it. */
  protected abstract boardReplaced(newGame: boolean): void;
  /** @internal Called after a move, which was wasted if it changed no cell. */
  protected abstract played(move: MoveDetail['move'], changed: number[]): void;
  /** @internal */
  protected abstract coordinatesOf(cell: number): { x: number; y: number };
  /** @internal Tells the player of work that failed. */
  protected abstract showFailure(error: FlagstoneError): void;

  /** The state of the game; also a `:state()`. */
  get status(): Game['status'] {
    return this.current().game.status;
  }

  /** Time played, in milliseconds. */
  get elapsedMs(): number {
    return this.current().elapsedMs;
  }

  get paused(): boolean {
    return Boolean(this.current().record.paused);
  }

  /** A copy of the game as JSON data. It holds the whole board, covered cells too. */
  get record(): Record {
    return this.current().snapshot();
  }

  /** `record` without its first `count` moves, for a host that saves only what is new. */
  recordSince(count: number): Record {
    return this.current().snapshot(wholeNumber('count', count, 0, Number.MAX_SAFE_INTEGER));
  }

  /** Shows a recorded game. On a bad record it throws and keeps the current one. */
  load(record: Record): void {
    const checked = this.#kit.check(record);
    this.#beginOnce();
    this.adopt(checked);
    this.#setup = this.readSetup();
    this.#setupKey = JSON.stringify(this.#setup);
    this.#open(checked);
  }

  /** Shows the board after `count` moves. Play goes on once the last move is shown again. */
  seek(count: number): void {
    this.current().seek(count);
    this.boardReplaced(false);
    this.#redraw();
  }

  /** Starts a new game. */
  restart(): void {
    const before = this.session;
    // Pending changes start a game of their own.
    if (this.current() === before) this.#startAfter(before);
  }

  /** Stops the clock and conceals the board. */
  pause(): void {
    this.#setPaused(true);
  }

  resume(): void {
    this.#setPaused(false);
  }

  /** Stops the solver's work. */
  abstract cancel(): void;

  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    const [name, oldValue] = change;
    if (name !== undefined && this[name as keyof this] !== oldValue) this.#stale = true;
    super.requestUpdate(...change);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A board that is only being moved is back by then, and keeps its work.
    queueMicrotask(() => this.isConnected || this.cancel());
  }

  protected override willUpdate(): void {
    this.#begun = true;
    this.current();
  }

  /** @internal The session, once pending property changes are applied. */
  current(): Session<Record, Game> {
    this.#beginOnce();
    if (this.#stale) this.#applyProperties();
    return this.session;
  }

  /** @internal */
  emit<Name extends keyof GameEventMap>(name: Name, detail?: Omit<GameEventMap[Name]['detail'], 'kind'>): boolean {
    const init = { bubbles: true, composed: true, cancelable: name === 'boss-key' };
    return this.dispatchEvent(new CustomEvent(name, { ...init, detail: { kind: this.#kit.kind, ...detail } }));
  }

  /** @internal To be called whenever the record has changed. */
  changed(): void {
    this.#redraw();
    this.emit('game-change');
  }

  /** @internal Anything but a refusal is a part of the board that could not be loaded. */
  fail(cause: unknown): void {
    const error =
      cause instanceof FlagstoneError
        ? cause
        : new FlagstoneError('load-failed', `A part of the game could not be loaded: ${messageOf(cause)}`);
    this.showFailure(error);
    this.emit('game-error', { code: error.code, message: error.message });
  }

  /** @internal Holds moves back until `work` has dealt the board. They are dropped unless it gives true. */
  protected deal(work: () => Promise<boolean | undefined>): void {
    const session = this.session;
    this.#dealing ??= work().finally(() => {
      if (session === this.session) this.#dealing = undefined;
    });
  }

  /** @internal Plays the move that `choose` picks when its turn comes: at once, unless the board is being dealt. */
  async move(choose: () => [type: string, cell: number] | undefined): Promise<boolean> {
    const session = this.current();
    if (this.#dealing && !(await this.#dealing)) return false;
    const chosen = session === this.current() && session.open && choose();
    const changed = chosen ? this.#play(...chosen) : false;
    if (this.isConnected) await this.updateComplete;
    return changed;
  }

  #play(type: string, cell: number): boolean {
    const session = this.session;
    const wasReady = session.game.status === 'ready';
    const changed = session.play(type, cell);
    const { status } = session.game;
    const started = wasReady && status !== 'ready';
    const move = { type, ...this.coordinatesOf(cell) } as MoveDetail['move'];
    if (started) session.record.startedAt = Date.now();
    this.played(move, changed);
    // The change goes out first, so that a host has saved this game before a listener starts the next.
    this.changed();
    if (started) this.emit('game-start', { move });
    if (changed.length) this.emit('game-move', { move });
    if (isOver(status)) {
      const record = session.snapshot();
      this.emit('game-end', {
        won: status === 'won',
        timeMs: record.elapsedMs,
        assisted: record.assisted,
        record: record as never,
      });
    }
    return changed.length > 0;
  }

  #setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.session.paused = paused;
    this.changed();
  }

  /** Lit holds back properties that were set before the tag was defined until its first update. */
  #beginOnce(): void {
    if (this.#begun) return;
    this.#begun = true;
    this.performUpdate();
  }

  #applyProperties(): void {
    this.#stale = false;
    const known = this.problems;
    const problems: string[] = (this.problems = []);
    const attempt = <T>(work: () => T): T | undefined => {
      try {
        return work();
      } catch (error) {
        problems.push(messageOf(error));
        return undefined;
      }
    };
    this.readOptions(
      (name, value, fallback, check) => attempt(() => (value == null ? fallback : check(name, value))) ?? fallback,
    );
    this.#setup = attempt(() => this.readSetup()) ?? this.#setup ?? this.#kit.fallback;
    const key = JSON.stringify(this.#setup);
    if (key !== this.#setupKey) {
      this.#setupKey = key;
      this.#startAfter();
    }
    this.#clock.sync();
    for (const message of problems)
      if (!known.includes(message)) this.emit('game-error', { code: 'invalid-attribute', message });
  }

  #startAfter(restarted?: Session<Record, Game>): void {
    const record = { ...blankRecord(this.#kit.kind, newStamp()), ...copyJson(this.#setup) } as GameRecord as Record;
    const { settings } = this.#setup as { settings?: { seed?: string; fixed?: boolean } };
    const repeats = settings?.fixed || settings?.seed !== undefined;
    if (repeats && restarted && (restarted.record.seen || restarted.record.moves.length)) record.seen = true;
    this.#open(record);
  }

  #open(record: Record): void {
    const first = !this.session;
    this.#dealing = undefined;
    this.session = new Session(record, this.#kit.begin, () => performance.now());
    this.#clock.sync();
    this.boardReplaced(true);
    // The first game is no change: a host that saved it would overwrite the game it is about to load.
    if (first) this.#redraw();
    else this.changed();
  }

  #redraw(): void {
    this.#states?.clear();
    this.#states?.add(this.session.game.status);
    this.requestUpdate();
  }
}
