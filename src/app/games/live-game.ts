import type { GameKind } from '../../core/record.js';
import { isOver } from '../../core/session.js';
import { Signal, type Heard } from '../../page/signal.js';
import { compareCopies } from '../../storage/copies.js';
import type { Unreadable } from '../../storage/database.js';
import { claimLock, RELOAD_PATIENCE_MS, type TabLock } from '../../storage/locks.js';
import { fingerprintOf, isBegun, isUnfinished, ownMoves, statusOf, type AnyRecord } from '../../storage/records.js';
import type { Save } from '../../storage/saves.js';
import { findGame, findSave, listSaves } from '../data/library.js';
import { outbox } from '../data/outbox.js';
import { afterRecovery } from '../data/reading.js';
import { fromOtherTabs, gamesChanged, tellOtherTabs } from '../data/tabs.js';
import { storeFinished, storeSave } from '../data/writes.js';
import { strings } from '../locales/index.js';
import { go } from '../navigation.js';
import { changeSettings, settingsArrived } from '../settings/store.js';
import { notify, reportError, reportUnreadable } from '../ui/notices.js';
import { headOf, type Board } from './board.js';
import { GameSaver, saveAfter } from './game-saver.js';
import { sweepLeftovers } from './leftovers.js';
import { USUAL_GAMES } from './usual-games.js';

/** A tab that has not handed a game over by then is frozen, or runs a version that cannot. */
const HANDOVER_PATIENCE_MS = 2500;

/** Saves that have just been listed, so that a launch need not read and replay them all twice. */
export interface Listed {
  saves: Save[];
  unreadable: Unreadable[];
}

/** How the app puts a game on the board. */
interface Arrival {
  lock?: TabLock;
  /** The game on the board is not given up for a new one, but waits in History. */
  putsAside?: boolean;
  /** The game on the board keeps its save even if it has no move, since another tab is taking it. */
  keepsSave?: boolean;
  /** It is a fresh try at the game on the board. */
  startsOver?: boolean;
  replaces?: string;
}

/** One board and its game. Whatever puts a stored game on the board takes its lock, and then reads it afresh. */
export class LiveGame<Element extends Board = Board> {
  readonly kind: GameKind;
  readonly board: Element;
  #saver?: GameSaver;
  /** Which game was asked for last, to tell a restart from a script's change of the board. */
  #asked?: AnyRecord;
  #arriving?: Arrival;
  #changed = new Signal<[arrived: boolean]>();

  constructor(kind: GameKind, board: Element) {
    this.kind = kind;
    this.board = board;
    board.addEventListener('game-change', ({ detail }) => this.#onChange(detail.replaced));
    board.addEventListener('game-move', () => this.#onMove());
    board.addEventListener('game-end', ({ detail }) => storeFinished(detail.record));
    fromOtherTabs.listen(news => news.type === 'wanted' && this.#handOver(news.id));
    // A write finds out whether storage now has more of the game.
    gamesChanged.listen(onlyHistory => onlyHistory || this.save());
    settingsArrived.listen(() => this.#isSpare && !USUAL_GAMES[kind].matches(this.head) && this.startUsual());
  }

  /** The record of the game on the board, without its moves. */
  get head(): AnyRecord {
    return headOf(this.board);
  }

  get canUndo(): boolean {
    return this.#saver?.replaces !== undefined;
  }

  /** Another game `arrived` on the board, or the offer to undo has ended. */
  get changed(): Heard<[arrived: boolean]> {
    return this.#changed;
  }

  /** Resumes the latest game that no other tab is playing, or else starts one. Saves that come late still get their turn. */
  async launch(listed?: Listed): Promise<void> {
    const unreadable = listed?.unreadable ?? [];
    const saves = listed?.saves ?? (await listSaves(unreadable));
    reportUnreadable(unreadable);
    await this.#resumeFrom(saves.filter(save => save.record.kind === this.kind));
    if (!this.#saver) this.startUsual();
    afterRecovery(() => this.launch());
  }

  /** Saves the game with its clock as of now. */
  save(): void {
    this.#saver?.save(this.head);
  }

  /** Starts the kind of game that the player last chose. */
  startUsual(): void {
    this.#load(USUAL_GAMES[this.kind].create(), {});
  }

  /** The same, unless such a game is on the board and has not ended. */
  playUsual(): void {
    const { head } = this;
    if (isOver(this.board.status) || head.settings.fixed || !USUAL_GAMES[this.kind].matches(head)) this.startUsual();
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
    notify(lock ? { text: strings.gameGone, alert: true } : { text: strings.openElsewhere, action, on: this.kind });
    if (lock && id === this.#saver?.replaces) this.#endUndo();
    return false;
  }

  async undoNewGame(): Promise<void> {
    const id = this.#saver?.replaces;
    if (!id || !(await this.reopen(id))) return;
    // The choice that started the new game was the accident.
    const [usual, { head }] = [USUAL_GAMES[this.kind], this];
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

  async #resumeFrom(saves: Save[]): Promise<void> {
    saveAfter(saves[0]?.savedAt ?? 0);
    const candidates = saves.filter(({ abandoned, record }) => !abandoned && record.id !== this.#saver?.id);
    for (const [index, { record }] of candidates.entries()) {
      const lock = await this.#claim(record.id, { patienceMs: index ? 0 : RELOAD_PATIENCE_MS });
      // The tab that held it may have played on until it let go.
      const save = lock && (await findSave(record.id).catch(() => undefined));
      if (save && this.#isSpare) {
        const { replaced, savedAt, replaces = replaced?.id } = save;
        if (replaced) storeSave({ record: replaced, savedAt, abandoned: true });
        this.#load(save.record, { lock, replaces });
        return void sweepLeftovers(candidates.slice(index + 1));
      }
      lock?.release();
    }
  }

  async #takeOver(id: string): Promise<void> {
    tellOtherTabs({ type: 'wanted', id });
    const lock =
      (await this.#claim(id, { patienceMs: HANDOVER_PATIENCE_MS })) ?? (await this.#claim(id, { steal: true }));
    if (await this.reopen(id, lock)) go(this.kind);
  }

  #handOver(id: string): void {
    if (id !== this.#saver?.id) return;
    this.#load(USUAL_GAMES[this.kind].create(), { putsAside: true, keepsSave: true });
    notify({ text: strings.movedAway, on: this.kind });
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
    this.#load(stored!, { lock, putsAside: true });
    if (forked || relation === 'behind')
      notify({ text: forked ? strings.keptBoth : strings.caughtUp, on: this.kind }, 'caught up');
  }

  #putAsideFor(record: AnyRecord, lock?: TabLock): void {
    const before = this.board.recordSince(0);
    this.#load(record, { lock, putsAside: true });
    if (before.id !== record.id && isUnfinished(before)) notify({ text: strings.setAside, on: this.kind }, 'board');
  }

  #load(record: AnyRecord, arrival: Arrival): void {
    this.#arriving = arrival;
    try {
      this.board.load(record);
    } finally {
      this.#arriving = undefined;
    }
  }

  #onChange(replaced: AnyRecord | undefined): void {
    const { head } = this;
    const arrival = this.#arriving;
    this.#arriving = undefined;
    if (!arrival && !replaced && head.id === this.#saver?.id) return this.#saver.save(head);
    const [usual, before] = [USUAL_GAMES[this.kind], this.#asked];
    this.#asked = head;
    const restarted = !arrival && before && this.#isAlike(head, before) && !ownMoves(this.board.recordSince(0));
    // A board that restarts itself plays the same again, but here New may mean another game.
    const instead = restarted ? usual.afterRestart(head, before) : undefined;
    const goesOn = Boolean(restarted) && this.#isAlike(instead ?? head, head);
    this.#saver = this.#takeIn(head, replaced, { ...arrival, startsOver: goesOn });
    this.#saver.save(head);
    if (instead) this.#load(instead, {});
    else this.#changed.tell(true);
  }

  #isAlike(a: AnyRecord, b: AnyRecord): boolean {
    const keyOf = (record: AnyRecord): string =>
      record.settings.fixed ? fingerprintOf(record) : USUAL_GAMES[this.kind].rulesOf(record);
    return keyOf(a) === keyOf(b);
  }

  /** Settles what becomes of the game that has left the board, and gives the saver for the one that has come. */
  #takeIn(head: AnyRecord, replaced: AnyRecord | undefined, arrival: Arrival): GameSaver {
    const before = this.#saver;
    let { replaces } = arrival;
    let lock = arrival.lock && Promise.resolve<TabLock | undefined>(arrival.lock);
    if (before?.id === head.id) {
      before.superseded(replaced);
      lock = before.lock;
    } else if (before) {
      // A daily or shared board cannot be had afresh, so even a new game only puts it aside.
      const isGiven = before.origin === 'daily' || before.origin === 'shared';
      const abandons = !arrival.putsAside && (arrival.startsOver || !isGiven);
      const canReturn = before.leave(replaced, { abandoned: abandons, evenUntouched: arrival.keepsSave });
      // An offer to undo lasts through further new games, until one of them is played.
      if (!arrival.putsAside && !arrival.lock) replaces = canReturn ? before.id : before.replaces;
    }
    const saver: GameSaver = new GameSaver(head, {
      board: this.board,
      replaces,
      lock: lock ?? this.#claim(head.id, { patienceMs: Infinity }),
      onStale: id => void (saver === this.#saver && this.#catchUp(saver, id)),
    });
    return saver;
  }

  #onMove(): void {
    this.#saver?.markSeen();
    this.#endUndo();
  }

  #endUndo(): void {
    if (!this.canUndo) return;
    this.#saver!.endUndo();
    this.#changed.tell(false);
  }
}
