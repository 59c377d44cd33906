import { MAX_MS } from '../../core/record.js';
import { isOver } from '../../core/session.js';
import { pruneAbandoned } from '../../storage/abandoned.js';
import type { TabLock } from '../../storage/locks.js';
import { mergeProgress } from '../../storage/merge.js';
import { fingerprintOf, helpMarkOf, isBegun, type AnyRecord } from '../../storage/records.js';
import type { Placement } from '../../storage/saves.js';
import { outbox } from '../data/outbox.js';
import { discardSave, gameKey, saveKey, storeSave, storeSeen } from '../data/writes.js';
import type { Board } from './board.js';
import type { Fate } from './fate.js';

let lastSavedAt = 0;

/** Has later saves dated after this one, so that the latest game stays the latest when the system clock is set back. */
export function saveAfter(savedAt: number): void {
  lastSavedAt = Math.max(lastSavedAt, Math.min(savedAt, MAX_MS));
}

const nextSavedAt = (): number => (lastSavedAt = Math.max(Date.now(), lastSavedAt + 1));

interface Saving {
  board: Board;
  lock: Promise<TabLock | undefined>;
  /** The game that this one replaced, while that can be undone. */
  replaces?: string;
  /** Storage has more of this game than the board, or has it under another id. */
  onStale(id: string): void;
}

/** Saves one game for as long as it is on a board. It keeps none of its moves: each write reads the board. */
export class GameSaver {
  readonly id: string;
  #saving: Saving;
  /** The game without its moves; or, once it has left the board, whole, for a write that is still under way. */
  #final: AnyRecord;
  #replaces?: string;
  #over = false;
  #marked = new Set<'seen' | 'helped'>();

  /** `head` is the game's record, with or without its moves. */
  constructor(head: AnyRecord, saving: Saving) {
    this.id = head.id;
    this.#final = head;
    this.#saving = saving;
    this.#replaces = saving.replaces;
  }

  /** The game as it was last saved, with or without its moves. */
  get head(): AnyRecord {
    return this.#final;
  }

  get replaces(): string | undefined {
    return this.#replaces;
  }

  get lock(): Promise<TabLock | undefined> {
    return this.#saving.lock;
  }

  save(head: AnyRecord): void {
    const placement: Placement = { savedAt: nextSavedAt(), replaces: this.#replaces };
    this.#final = head;
    this.#over = isOver(this.#saving.board.status);
    if (head.assisted) this.#markOnce('helped', () => helpMarkOf(head));
    outbox.post(saveKey(this.id), {
      change: () => ({ save: { ...placement, record: this.#recordSince(0) } }),
      write: store => mergeProgress(store, this.id, count => this.#recordSince(count), placement),
      onStored: merged => merged.stale && this.#saving.onStale(merged.id),
      group: gameKey(this.id),
    });
  }

  /** A given board that has been played on is one that the player knows. */
  markSeen(): void {
    if (this.#final.settings.fixed) this.#markOnce('seen', () => fingerprintOf(this.#final));
  }

  /** The game that this one replaced is left for good. */
  endUndo(): void {
    if (!this.#replaces) return;
    this.#replaces = undefined;
    this.save(this.#final);
    outbox.post('prune', { change: () => ({}), write: pruneAbandoned });
  }

  /** The board has been given this game afresh from storage. What it had before may have a move that storage lacks. */
  superseded(record: AnyRecord): void {
    const save = { record, savedAt: nextSavedAt() };
    outbox.post(`superseded ${this.id} ${save.savedAt}`, { change: () => ({ save }) });
    this.#final = record;
  }

  /** The game has left the board. `record` is it whole, if it was begun. Says whether there is anything to come back to. */
  leave(record: AnyRecord | undefined, { abandoned, evenUntouched }: Fate): boolean {
    const final = (this.#final = record ?? this.#final);
    const unfinished = !this.#over && isBegun(final);
    if (unfinished || evenUntouched) storeSave({ record: final, savedAt: nextSavedAt(), abandoned });
    else discardSave(final);
    // Whoever takes the lock next must find the last move stored.
    void outbox.flush().then(async () => (await this.lock)?.release());
    return unfinished;
  }

  #recordSince(count: number): AnyRecord {
    const onBoard = this.#saving.board.recordSince(count);
    return onBoard.id === this.id ? onBoard : ({ ...this.#final, moves: this.#final.moves.slice(count) } as AnyRecord);
  }

  #markOnce(what: 'seen' | 'helped', markOf: () => string | undefined): void {
    const mark = !this.#marked.has(what) && markOf();
    this.#marked.add(what);
    if (mark) storeSeen(mark);
  }
}
