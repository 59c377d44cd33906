import { FlagstoneError } from '../../core/errors.js';
import type { ChangeDetail } from '../../elements/mine-board/index.js';
import { isOver } from '../../core/session.js';
import { Signal, type Listenable } from '../../page/signal.js';
import { compareCopies } from '../../storage/copies.js';
import type { Pastime } from '../../storage/kinds.js';
import { claimLock, RELOAD_PATIENCE_MS, type TabLock } from '../../storage/locks.js';
import type { ListedSave } from '../../storage/launch.js';
import { fingerprintOf, isBegun, isUnfinished, statusOf, type AnyRecord } from '../../storage/records.js';
import type { Save } from '../../storage/saves.js';
import { readLaunch } from '../data/launch.js';
import { findGame, findSave } from '../data/library.js';
import { outbox } from '../data/outbox.js';
import { afterRecovery } from '../data/reading.js';
import { fromOtherTabs, gamesChanged, broadcast } from '../data/tabs.js';
import { storeFinished } from '../data/writes.js';
import { strings } from '../locales/index.js';
import { go } from '../base/navigation.js';
import { changeSettings, settingsArrived } from '../settings/store.js';
import { notify, reportError, reportUnreadable } from '../ui/notices.js';
import { headOf, type Board } from './board.js';
import { fateOf, type Cause } from './fate.js';
import { GameSaver, saveAfter } from './game-saver.js';
import { sweepLeftovers } from './leftovers.js';
import { KINDS } from './kinds.js';

/** A tab that has not handed a game over by then is frozen, or runs a version that cannot. */
const HANDOVER_PATIENCE_MS = 2500;

/** Storage that fails has a warning of its own. */
function reportIfUnreadable(id: string, error: unknown): undefined {
  if (error instanceof FlagstoneError) reportUnreadable([{ key: id, error }]);
}

/** What a stored game brings to the board with it. */
interface Held {
  lock?: TabLock;
  replaces?: string;
}

/** One board and its game. Whatever puts a stored game on the board takes its lock first. */
export class LiveGame<Element extends Board = Board> {
  readonly kind: Pastime;
  readonly board: Element;
  #saver?: GameSaver;
  #changed = new Signal<[arrived: boolean]>();

  constructor(kind: Pastime, board: Element) {
    this.kind = kind;
    this.board = board;
    board.addEventListener('game-change', ({ detail }) => this.#onChange(detail));
    board.addEventListener('game-move', () => this.#onMove());
    board.addEventListener('game-end', ({ detail }) => storeFinished(detail.record));
    fromOtherTabs.listen(news => news.type === 'wanted' && this.#handOver(news.id));
    // A write finds out whether storage now has more of the game.
    gamesChanged.listen(onlyHistory => onlyHistory || this.save());
    settingsArrived.listen(() => this.#isSpare && !KINDS[kind].matches(this.head) && this.startUsual());
  }

  /** The record of the game on the board, without its moves. */
  get head(): AnyRecord {
    return headOf(this.board);
  }

  /** Where its board is shown. */
  get route(): string {
    return KINDS[this.kind].route;
  }

  get canUndo(): boolean {
    return this.#saver?.replaces !== undefined;
  }

  /** Another game `arrived` on the board, or the offer to undo has ended. */
  get changed(): Listenable<[arrived: boolean]> {
    return this.#changed;
  }

  /** Resumes the latest game that no other tab is playing, or else starts one. Saves that come late still get their turn. */
  async launch(): Promise<void> {
    await this.#resumeFrom((await readLaunch()).saves.filter(save => save.kind === this.kind));
    if (!this.#saver) this.startUsual();
    afterRecovery(() => this.launch());
  }

  /** Saves the game with its clock as of now. */
  save(): void {
    this.#saver?.save(this.head);
  }

  /** Starts the kind of game that the player last chose. */
  startUsual(): void {
    this.#load(KINDS[this.kind].create(), 'new');
  }

  /** The same, unless such a game is on the board and has not ended. */
  playUsual(): void {
    const { head } = this;
    if (isOver(this.board.status) || head.settings.fixed || !KINDS[this.kind].matches(head)) this.startUsual();
  }

  /** Puts a game that storage does not have on the board, and the game in progress aside. */
  open(record: AnyRecord): void {
    this.#putAsideFor(record);
  }

  /** Puts a stored game on the board, and says whether it could. If not, the player is told why. */
  async reopen(id: string, lock?: TabLock): Promise<boolean> {
    if (id === this.#saver?.id) return true;
    await outbox.flush();
    lock ??= await this.#claim(id, { patienceMs: RELOAD_PATIENCE_MS });
    const save = lock && (await findSave(id).catch(error => (reportError(error), null)));
    if (save && !isOver(statusOf(save.record))) {
      this.#putAsideFor(save.record, lock);
      return true;
    }
    lock?.release();
    if (id === this.#saver?.id || save === null) return save !== null;
    const action = { label: strings.moveItHere, run: () => this.#takeOver(id) };
    notify(lock ? { text: strings.gameGone, alert: true } : { text: strings.openElsewhere, action, on: this.route });
    if (lock && id === this.#saver?.replaces) this.#endUndo();
    return false;
  }

  async undoNewGame(): Promise<void> {
    const id = this.#saver?.replaces;
    if (!id || !(await this.reopen(id))) return;
    // The choice that started the new game was the accident.
    const [usual, { head }] = [KINDS[this.kind], this];
    if (!head.settings.fixed && !usual.matches(head)) changeSettings(usual.choicesFor(head));
  }

  /** Whether the board has only a fresh game of the usual kind, which nobody would miss. */
  get #isSpare(): boolean {
    const record = this.#saver && this.board.recordSince(0);
    return !record || (record.origin === 'played' && !isBegun(record));
  }

  #claim(id: string, how: { patienceMs?: number; steal?: boolean }): Promise<TabLock | undefined> {
    return claimLock(id, { ...how, onLost: () => this.#handOver(id) });
  }

  async #resumeFrom(saves: ListedSave[]): Promise<void> {
    saveAfter(saves[0]?.savedAt ?? 0);
    const candidates = saves.filter(({ abandoned, id }) => !abandoned && id !== this.#saver?.id);
    for (const [index, { id, open }] of candidates.entries()) {
      const free = await this.#claim(id, {});
      const lock = free ?? (index ? undefined : await this.#claim(id, { patienceMs: RELOAD_PATIENCE_MS }));
      // A tab that held it may have played on until it let go. If it had just done so, the first write finds that out.
      const read = async (): Promise<Save | undefined> => (free && open ? open() : findSave(id));
      const save = lock && (await read().catch(error => reportIfUnreadable(id, error)));
      if (save && this.#isSpare) {
        this.#load(save.record, 'opened', { lock, replaces: save.replaces });
        return void sweepLeftovers(candidates.slice(index + 1));
      }
      lock?.release();
    }
  }

  async #takeOver(id: string): Promise<void> {
    broadcast({ type: 'wanted', id });
    const lock =
      (await this.#claim(id, { patienceMs: HANDOVER_PATIENCE_MS })) ?? (await this.#claim(id, { steal: true }));
    if (await this.reopen(id, lock)) go(this.route);
  }

  #handOver(id: string): void {
    if (id !== this.#saver?.id) return;
    this.#load(KINDS[this.kind].create(), 'handed over');
    notify({ text: strings.movedAway, on: this.route });
  }

  /** Shows what storage has of the game on the board, unless the board has moved on meanwhile. */
  async #catchUp(saver: GameSaver, id: string): Promise<void> {
    const forked = id !== saver.id;
    const lock = forked ? await this.#claim(id, {}) : undefined;
    const stored = await findSave(id)
      .then(save => save?.record ?? findGame(id))
      .catch(() => undefined);
    const relation = stored && saver === this.#saver && compareCopies(this.board.recordSince(0), stored);
    if (relation !== 'behind' && relation !== 'same') return lock?.release();
    this.#load(stored!, 'opened', { lock });
    if (forked || relation === 'behind')
      notify({ text: forked ? strings.keptBoth : strings.caughtUp, on: this.route }, 'caught up');
  }

  #putAsideFor(record: AnyRecord, lock?: TabLock): void {
    const before = this.board.recordSince(0);
    this.#load(record, 'opened', { lock });
    if (before.id !== record.id && isUnfinished(before)) notify({ text: strings.setAside, on: this.route }, 'board');
  }

  #load(record: AnyRecord, cause: Cause, held: Held = {}): void {
    if (record.id !== this.#saver?.id) this.#takeIn(record, this.#saver && this.board.recordSince(0), cause, held);
    this.board.load(record);
  }

  #onChange({ reason, replaced }: ChangeDetail): void {
    const { head } = this;
    const before = this.#saver;
    const isSame = head.id === before?.id;
    if (isSame && reason !== 'load') return before.save(head);
    // A board that restarts itself plays the same again, but here New may mean another game.
    const instead = before && reason === 'restart' ? KINDS[this.kind].afterRestart(head, before.head) : undefined;
    const isAgain = reason === 'restart' && this.#isAlike(instead ?? head, head);
    if (!isSame) this.#takeIn(head, replaced, isAgain ? 'again' : 'new', {});
    else if (replaced?.id === head.id) before.superseded(replaced);
    this.#saver!.save(head);
    if (instead) this.#load(instead, 'new');
    else this.#changed.emit(true);
  }

  #isAlike(a: AnyRecord, b: AnyRecord): boolean {
    const keyOf = (record: AnyRecord): string =>
      record.settings.fixed ? fingerprintOf(record) : KINDS[this.kind].rulesOf(record);
    return keyOf(a) === keyOf(b);
  }

  /** Settles what becomes of the game that `left` the board, and begins to save the one that comes. */
  #takeIn(head: AnyRecord, left: AnyRecord | undefined, cause: Cause, { lock, replaces }: Held): void {
    const before = this.#saver;
    if (before) {
      const fate = fateOf(cause, before.head.origin);
      const canReturn = before.leave(left, fate);
      // An offer to undo lasts through further new games, until one of them is played.
      if (fate.offersUndo) replaces = canReturn ? before.id : before.replaces;
    }
    const saver: GameSaver = (this.#saver = new GameSaver(head, {
      board: this.board,
      replaces,
      lock: lock ? Promise.resolve(lock) : this.#claim(head.id, { patienceMs: Infinity }),
      onStale: id => void (saver === this.#saver && this.#catchUp(saver, id)),
    }));
  }

  #onMove(): void {
    this.#saver?.markSeen();
    this.#endUndo();
  }

  #endUndo(): void {
    if (!this.canUndo) return;
    this.#saver!.endUndo();
    this.#changed.emit(false);
  }
}
