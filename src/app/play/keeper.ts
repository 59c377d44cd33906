import type { GameKind } from '../../core/record.js';
import { isOver } from '../../core/session.js';
import type { Unreadable } from '../../storage/database.js';
import { claimGame, type Release } from '../../storage/locks.js';
import { isUnfinished, type AnyRecord } from '../../storage/records.js';
import { SaveWriter } from '../../storage/save-writer.js';
import { readSaves, type Save } from '../../storage/saves.js';
import { database, inBackground, orElse, writesDone } from '../shell/database.js';
import { reportUnreadable } from '../shell/notices.js';

/** After a reload, the page that went may take a moment to let go of its game. */
const RELOAD_PATIENCE_MS = 400;

/** What the keeper uses of either element. */
export interface KeptBoard extends EventTarget {
  readonly status: string;
  readonly record: AnyRecord;
  recordSince(count: number): AnyRecord;
  load(record: AnyRecord): void;
}

let askedToPersist = false;

/** Saves a board's game as it changes, holds its lock, and passes it to the history when it ends. */
export class Keeper {
  /** The game on the board, as of its last change. */
  record?: AnyRecord;
  /** The unfinished game that the present one replaced, until the next move. */
  replaced?: AnyRecord;
  #board: KeptBoard;
  #onGame: (record: AnyRecord) => void;
  #writer = new SaveWriter(database);
  #lock?: Promise<Release | undefined>;
  #over = false;
  #savedAt = 0;
  /** Set while this class loads a game, to say what becomes of the last. */
  #loading?: { lock?: Release; setAside?: boolean; replaced?: AnyRecord };

  /** `onGame` is called when another game comes on the board. */
  constructor(board: KeptBoard, onGame: (record: AnyRecord) => void) {
    this.#board = board;
    this.#onGame = onGame;
    board.addEventListener('game-change', () => this.#onChange());
  }

  /** Loads the latest game that no other tab is playing, and says whether there was one. */
  async resume(kind: GameKind): Promise<boolean> {
    const unreadable: Unreadable[] = [];
    const saves = (await orElse(readSaves(database, unreadable), [])).filter(save => save.record.kind === kind);
    reportUnreadable(unreadable);
    this.#savedAt = saves[0]?.savedAt ?? 0;
    for (const [index, save] of saves.entries()) {
      const lock = await claimGame(save.record.id, index ? 0 : RELOAD_PATIENCE_MS);
      // The tab that held it may have played on until it let go.
      const latest = lock && (await this.#reread(save.record.id));
      if (!latest) {
        lock?.();
        continue;
      }
      await this.#sweep(saves.slice(index + 1));
      this.#load(latest.record, { lock, replaced: latest.replaced });
      return true;
    }
    return false;
  }

  /** Puts `record` on the board, and the game in progress aside, to be resumed from History. */
  open(record: AnyRecord): void {
    this.#load(record, { setAside: true });
  }

  /** Opens a game that was put aside, unless another tab is playing it. */
  async reopen(id: string): Promise<boolean> {
    if (id === this.record?.id) return true;
    await writesDone();
    const lock = await claimGame(id, RELOAD_PATIENCE_MS);
    const save = lock && (await this.#reread(id));
    if (save) this.#load(save.record, { lock, setAside: true });
    else lock?.();
    return Boolean(save);
  }

  undoNewGame(): void {
    if (this.replaced) this.#load(this.replaced, {});
  }

  async #reread(id: string): Promise<Save | undefined> {
    return (await orElse(readSaves(database, []), [])).find(save => save.record.id === id);
  }

  /** Closed tabs leave behind boards that have nothing to resume, but perhaps a game that they replaced. */
  async #sweep(saves: Save[]): Promise<void> {
    for (const { record, replaced, savedAt } of saves.filter(save => !isUnfinished(save.record))) {
      const release = await claimGame(record.id);
      if (release) this.#writer.discard(record);
      if (release && replaced) this.#writer.setAside({ record: replaced, savedAt });
      release?.();
    }
  }

  #load(record: AnyRecord, how: { lock?: Release; setAside?: boolean; replaced?: AnyRecord }): void {
    this.#loading = how;
    try {
      this.#board.load(record);
    } finally {
      this.#loading = undefined;
    }
  }

  #onChange(): void {
    const before = this.record;
    const news = this.#board.recordSince(before?.moves.length ?? 0);
    const sameGame = news.id === before?.id;
    if (sameGame) this.#advance(before, news);
    else this.#replace(before);
    // Never backward, so that the latest game stays the latest when the system clock is set back.
    this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
    inBackground(this.#writer.write({ record: this.record!, savedAt: this.#savedAt, replaced: this.replaced }));
    if (!sameGame) this.#onGame(this.record!);
  }

  #advance(before: AnyRecord, news: AnyRecord): void {
    const isFirstMove = !before.moves.length && news.moves.length > 0;
    (before.moves as unknown[]).push(...news.moves);
    const record = (this.record = { ...news, moves: before.moves } as AnyRecord);
    if (news.moves.length) this.replaced = undefined;
    if (isFirstMove && record.settings.fixed) this.#writer.markSeen(record);
    if (isFirstMove && !askedToPersist) {
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    if (this.#over || !isOver(this.#board.status)) return;
    this.#over = true;
    this.#writer.archive(record, this.#board.status);
  }

  #replace(before?: AnyRecord): void {
    const how = this.#loading;
    const unfinished = before && before.moves.length > 0 && !this.#over;
    // An offer to undo is kept through further new games, until one of them is played.
    const undoable = unfinished ? before : this.replaced;
    // A daily or shared board cannot be had afresh, so even a new game only puts it aside.
    const setAside = how?.setAside || (unfinished && ['daily', 'shared'].includes(before.origin));
    if (setAside && undoable) this.#writer.setAside({ record: undoable, savedAt: this.#savedAt });
    if (before && !(setAside && unfinished)) this.#writer.discard(before);
    this.replaced = how ? how.replaced : undoable;
    this.record = this.#board.record;
    this.#over = isOver(this.#board.status);
    void this.#lock?.then(release => release?.());
    this.#lock = how?.lock ? Promise.resolve(how.lock) : claimGame(this.record.id, RELOAD_PATIENCE_MS);
  }
}
