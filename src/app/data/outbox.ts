import { Signal, type Listenable } from '../../page/signal.js';
import { randomId } from '../../page/stamp.js';
import { applyChange, type Change } from '../../storage/change.js';
import { isTimeout } from '../../storage/database.js';
import { readEntries, removeEntry, writeEntry } from '../../storage/journal.js';
import { database } from './database.js';

const RETRY_MS = 4000;
/** Starts the names of this page's entries in the journal. */
const PAGE = `${randomId()} `;

export interface Pending<Result = unknown> {
  /** What is to be stored, as of now. Readers see it until it is, and it goes to the journal if the page is hidden. */
  change(): Change;
  /** A cheaper or more exact way to store it. It may run more than once. */
  write?(store: IDBObjectStore): Result | Promise<Result>;
  onStored?(result: Result): void;
  /** Writes of one group are stored together or not at all. By default each is alone. */
  group?: string;
}

interface Entry extends Pending {
  group: string;
  /** Its text in the journal, if another page left it there. */
  adopted?: string;
}

/** The writes that the player does not wait for. Each stays here, and is tried again, until it is stored. */
class Outbox {
  #entries = new Map<string, Entry>();
  #writing?: Promise<void>;
  #retry?: number;
  #failure?: unknown;
  /** While the page is hidden: whether the journal took each group. */
  #journaled?: Map<string, boolean>;
  #tried = new Signal();
  #shared = new Signal<[Change]>();

  /** What is not stored yet, the oldest first. */
  get changes(): Change[] {
    return Array.from(this.#entries.values(), entry => entry.change());
  }

  /** Why the last attempt failed, if it did. */
  get failure(): unknown {
    return this.#failure;
  }

  get tried(): Listenable {
    return this.#tried;
  }

  /** This page has stored another's change, or another has stored this one's. */
  get shared(): Listenable<[Change]> {
    return this.#shared;
  }

  /** It takes the place of any write of the same key that is still waiting. */
  post<Result>(key: string, pending: Pending<Result>): void {
    const entry = { group: key, ...pending } as Entry;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    if (this.#journaled) this.#journal(entry.group);
    else void this.flush();
  }

  /** Takes back a write that is still waiting. */
  withdraw(key: string): Change | undefined {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    return entry?.change();
  }

  /** Tries to store everything now, and tells whether it is safe. */
  async flush(): Promise<boolean> {
    if (this.#journaled) return [...this.#journaled.values()].every(Boolean);
    if (this.#entries.size) await (this.#writing ??= this.#writeAll());
    return this.#failure === undefined || !this.#entries.size;
  }

  /** Until `resume()`, changes go to the journal and the database is left alone. */
  suspend(): void {
    if (this.#journaled) return;
    this.#journaled = new Map();
    for (const [key, { adopted }] of this.#entries) if (adopted) this.#entries.delete(key);
    for (const group of new Set(Array.from(this.#entries.values(), entry => entry.group))) this.#journal(group);
    database.suspend();
  }

  /** Takes back what this page left in the journal, unless another has stored it, and takes on what others have left. */
  resume(): void {
    const journaled = [...(this.#journaled ?? [])];
    const taken = journaled.flatMap(([group, isWritten]) => (!removeEntry(PAGE + group) && isWritten ? group : []));
    const changes = taken.map(group => this.#changeOf(group));
    for (const [key, { group }] of this.#entries) if (taken.includes(group)) this.#entries.delete(key);
    this.#journaled = undefined;
    this.adopt();
    database.resume();
    if (changes.length) this.#shared.emit(Object.assign({}, ...changes));
    if (this.#failure && !this.#entries.size) this.#finishRound(undefined);
  }

  /** Stores what hidden or closed pages have left in the journal. */
  adopt(): void {
    if (this.#journaled) return;
    for (const { name, text, change } of readEntries()) {
      if (this.#entries.get(name)?.adopted === text) continue;
      const onStored = (): void => {
        removeEntry(name, text);
        this.#shared.emit(change);
      };
      // In the group that it was written for, so that an older change is never stored after a newer.
      this.#entries.set(name, {
        group: name.slice(name.indexOf(' ') + 1),
        adopted: text,
        change: () => change,
        onStored,
      });
    }
    void this.flush();
  }

  #changeOf(group: string): Change {
    const entries = [...this.#entries.values()].filter(entry => entry.group === group);
    return Object.assign({}, ...entries.map(entry => entry.change()));
  }

  #journal(group: string): void {
    this.#journaled!.set(group, writeEntry(PAGE + group, this.#changeOf(group)));
  }

  /** A group that fails holds up no other, unless storage does not answer at all. */
  async #writeAll(): Promise<void> {
    clearTimeout(this.#retry);
    const failures = new Map<string, unknown>();
    const next = (): Entry | undefined => [...this.#entries.values()].find(({ group }) => !failures.has(group));
    for (let entry = next(); entry; entry = next()) {
      const { group } = entry;
      await this.#write(group).catch(error => failures.set(group, error));
      if (isTimeout(failures.get(group))) break;
    }
    this.#writing = undefined;
    this.#finishRound([...failures.values()].at(-1));
  }

  #finishRound(failure: unknown): void {
    this.#failure = failure;
    if (failure) this.#retry = window.setTimeout(() => this.flush(), RETRY_MS);
    this.#tried.emit();
  }

  async #write(group: string): Promise<void> {
    const written = await database.write(async store => {
      const results = new Map<string, [Entry, unknown]>();
      // Not over a copy: a save that reads the board's last move must take the result that came with it along.
      for (const [key, entry] of this.#entries) {
        if (entry.group !== group || results.has(key)) continue;
        results.set(key, [entry, await (entry.write ? entry.write(store) : applyChange(store, entry.change()))]);
      }
      return results;
    });
    for (const [key, [entry]] of written) if (this.#entries.get(key) === entry) this.#entries.delete(key);
    for (const [entry, result] of written.values()) entry.onStored?.(result);
  }
}

export const outbox = new Outbox();
