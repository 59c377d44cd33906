import { archive, markSeen } from './archive.js';
import type { Database } from './database.js';
import type { AnyRecord } from './records.js';
import { deleteSave, mergeSave, putSave, type Save } from './saves.js';
import { summarize } from './summary.js';

type Chore = (store: IDBObjectStore) => unknown;

/** Stores one board's game. Whatever a failed write left undone goes with the next. */
export class SaveWriter {
  #database: Database;
  #chores = new Set<Chore>();
  #latest?: Save;
  #stored = { id: '', pages: 0, generation: 0 };

  constructor(database: Database) {
    this.#database = database;
  }

  /** With the next write, adds a finished game to the history. */
  archive(record: AnyRecord, status: string): void {
    this.#chores.add(store => archive(store, record, summarize(record, status)));
  }

  /** With the next write, drops the save of a game that is left for good. */
  discard(record: AnyRecord): void {
    this.#chores.add(store => record.id === this.#latest?.record.id || deleteSave(store, record));
  }

  /** With the next write, keeps a game that leaves the board, to be resumed. Another tab may have taken it further. */
  setAside(save: Save): void {
    this.#chores.add(store => save.record.id === this.#latest?.record.id || mergeSave(store, save));
  }

  markSeen(record: AnyRecord): void {
    this.#chores.add(store => markSeen(store, record));
  }

  async write(save: Save): Promise<void> {
    if (save.record.id !== this.#latest?.record.id) this.#stored.id = '';
    this.#latest = save;
    const chores = [...this.#chores];
    const stored = await this.#database.write(async store => {
      // One promise for all, so that none is left to fail unheard when another aborts the transaction.
      const work = Promise.all(chores.map(async chore => chore(store)));
      work.catch(() => {});
      // The latest, since a write that is tried again may have been overtaken.
      const latest = this.#latest!;
      const { id } = latest.record;
      const { generation } = this.#database;
      const known = this.#stored.id === id && this.#stored.generation === generation;
      const pages = putSave(store, latest, known ? this.#stored.pages : 0);
      // A page that is closing may not live to see the transaction end by itself.
      if (!chores.length) store.transaction.commit?.();
      await work;
      return { id, pages, generation };
    });
    if (stored.id === this.#latest.record.id) this.#stored = stored;
    for (const chore of chores) this.#chores.delete(chore);
  }
}
