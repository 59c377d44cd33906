import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** All keys that start with `prefix`, which ends in a colon. A semicolon is the next character. */
const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, prefix.replace(/:$/, ';'), false, true);

export const ask = <T>(request: IDBRequest<T>): Promise<T> => promisifyRequest(request);

/** Every key under `prefix`, without the prefix. */
export async function keysUnder(store: IDBObjectStore, prefix: string): Promise<string[]> {
  return (await ask(store.getAllKeys(under(prefix)))).map(key => String(key).slice(prefix.length));
}

/** Every key under `prefix`, without the prefix, with its value. */
export async function entriesUnder(store: IDBObjectStore, prefix: string): Promise<[string, unknown][]> {
  const [keys, values] = await Promise.all([keysUnder(store, prefix), ask(store.getAll(under(prefix)))]);
  return keys.map((key, index) => [key, values[index]]);
}

/** Stored data that this version cannot read. It is left where it is. */
export interface Unreadable {
  key: string;
  error: unknown;
}

/** The one object store, which survives the loss of its connection. */
export class Database {
  #name: string;
  #use?: UseStore;
  #connection?: IDBDatabase;

  constructor(name = 'flagstone') {
    this.#name = name;
  }

  read<T>(work: (store: IDBObjectStore) => T | Promise<T>): Promise<T> {
    return this.#transact('readonly', work);
  }

  /** All or nothing, and settled once it is stored. `work` may await only its own requests, and may run twice. */
  write<T>(work: (store: IDBObjectStore) => T | Promise<T>): Promise<T> {
    return this.#transact('readwrite', work);
  }

  async #transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => T | Promise<T>): Promise<T> {
    const attempt = (): Promise<T> =>
      (this.#use ??= createStore(this.#name, 'keyval'))(mode, store => this.#run(store, work));
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      // A connection can close with no event to say so, as it does on iOS in the background.
      this.#connection?.close();
      this.#use = undefined;
      return attempt();
    }
  }

  async #run<T>(store: IDBObjectStore, work: (store: IDBObjectStore) => T | Promise<T>): Promise<T> {
    const { transaction } = store;
    const { db } = transaction;
    if (db !== this.#connection) {
      this.#connection = db;
      db.onversionchange = () => db.close();
    }
    const finished = new Promise<boolean>(resolve => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    let result: T;
    try {
      result = await work(store);
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw error;
    }
    if (await finished) return result;
    throw transaction.error ?? new DOMException('The write was aborted.', 'AbortError');
  }
}
