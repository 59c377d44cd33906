import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** Waits are counted in ticks, so that a page that was busy or asleep does not blame storage for the time. */
const TICK_MS = 100;
/** How many ticks a transaction may take to begin: as a rule, and once another has timed out. */
const TICKS_TO_BEGIN = { answering: 30, stalled: 2 };
const TICKS_TO_END = 300;

/** All keys that start with `prefix`. */
function starting(prefix: string): IDBKeyRange {
  const next = prefix.slice(0, -1) + String.fromCharCode(prefix.charCodeAt(prefix.length - 1) + 1);
  return IDBKeyRange.bound(prefix, next, false, true);
}

export const ask = <T>(request: IDBRequest<T>): Promise<T> => promisifyRequest(request);

/** Every key under `prefix`, without the prefix. */
export async function keysUnder(store: IDBObjectStore, prefix: string): Promise<string[]> {
  return (await ask(store.getAllKeys(starting(prefix)))).map(key => String(key).slice(prefix.length));
}

export const hasKeyUnder = async (store: IDBObjectStore, prefix: string): Promise<boolean> =>
  (await ask(store.getKey(starting(prefix)))) !== undefined;

/** Every key under `prefix`, without the prefix, with its value. */
export async function entriesUnder(store: IDBObjectStore, prefix: string): Promise<[string, unknown][]> {
  const [keys, values] = await Promise.all([keysUnder(store, prefix), ask(store.getAll(starting(prefix)))]);
  return keys.map((key, index) => [key, values[index]]);
}

/** Stored data that this version cannot read. It is left where it is. */
export interface Unreadable {
  key: string;
  error: unknown;
}

export const isTimeout = (error: unknown): boolean => error instanceof DOMException && error.name === 'TimeoutError';

type Work<T> = (store: IDBObjectStore) => T | Promise<T>;

/** One try at a transaction. */
interface Attempt {
  transaction?: IDBTransaction;
  /** It no longer waits for other transactions. */
  begun?: boolean;
  fail(reason: unknown): void;
}

const SUSPENDED = Symbol('suspended');

/** Says whether it could: a transaction that is committing, or has ended, cannot be aborted. */
function abort(transaction: IDBTransaction | undefined): boolean {
  try {
    transaction?.abort();
    return true;
  } catch {
    return false;
  }
}

/** The one object store. It survives the loss of its connection, and fails with a `TimeoutError` rather than wait for ever. */
export class Database {
  #use?: UseStore;
  #connection?: IDBDatabase;
  #attempts = new Set<Attempt>();
  #suspension?: { ended: Promise<void>; end(): void };
  #stall?: Promise<void>;

  /** After a timeout, a promise that is kept when storage answers again. */
  get stall(): Promise<void> | undefined {
    return this.#stall;
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.#transact('readonly', work);
  }

  /** All or nothing, and settled once it is stored. `work` may await only its own requests, and may run again. */
  write<T>(work: Work<T>): Promise<T> {
    return this.#transact('readwrite', work);
  }

  /**
   * Aborts what is under way, to run it again after `resume()`. WebKit freezes a hidden page with its transaction open,
   * and that blocks every other page of the app.
   */
  suspend(): void {
    let end!: () => void;
    this.#suspension ??= { ended: new Promise(resolve => (end = resolve)), end };
    for (const attempt of this.#attempts) if (abort(attempt.transaction)) attempt.fail(SUSPENDED);
    this.#disconnect();
  }

  resume(): void {
    this.#suspension?.end();
    this.#suspension = undefined;
  }

  async #transact<T>(mode: IDBTransactionMode, work: Work<T>, timed = true): Promise<T> {
    for (let reconnected = false; ;) {
      while (this.#suspension) await this.#suspension.ended;
      try {
        return await this.#attempt(mode, work, timed);
      } catch (error) {
        if (error === SUSPENDED) continue;
        if (isTimeout(error)) this.#stall ??= this.#waitForAnswer();
        if (!(error instanceof DOMException) || isTimeout(error) || reconnected) throw error;
        // A connection can close with no event to say so, as it does on iOS in the background.
        this.#disconnect();
        reconnected = true;
      }
    }
  }

  async #waitForAnswer(): Promise<void> {
    // It may be only this connection that is stuck.
    if (this.#connection) this.#disconnect();
    // A failure is an answer too, and the next caller will meet it.
    await this.#transact('readonly', () => {}, false).catch(() => {});
    this.#stall = undefined;
  }

  #attempt<T>(mode: IDBTransactionMode, work: Work<T>, timed: boolean): Promise<T> {
    let timer: ReturnType<typeof setInterval> | undefined;
    const attempt: Attempt = { fail: () => {} };
    return new Promise<T>((resolve, reject) => {
      attempt.fail = reason => {
        this.#attempts.delete(attempt);
        abort(attempt.transaction);
        reject(reason);
      };
      this.#attempts.add(attempt);
      if (timed) timer = this.#startDeadline(attempt);
      const use = (this.#use ??= createStore('flagstone', 'keyval'));
      use(mode, store => this.#run(store, work, attempt, use)).then(resolve, attempt.fail);
    }).finally(() => {
      clearInterval(timer);
      this.#attempts.delete(attempt);
    });
  }

  #startDeadline(attempt: Attempt): ReturnType<typeof setInterval> {
    const left = { toBegin: TICKS_TO_BEGIN[this.#stall ? 'stalled' : 'answering'], toEnd: TICKS_TO_END };
    return setInterval(() => {
      // To wait behind this page's own work is no stall.
      if (!attempt.begun && [...this.#attempts].some(other => other.begun)) return;
      if (!--left[attempt.begun ? 'toEnd' : 'toBegin'])
        attempt.fail(new DOMException('Storage does not answer.', 'TimeoutError'));
    }, TICK_MS);
  }

  async #run<T>(store: IDBObjectStore, work: Work<T>, attempt: Attempt, use: UseStore): Promise<T> {
    const { transaction } = store;
    const { db } = transaction;
    attempt.transaction = transaction;
    db.onversionchange = () => db.close();
    if (use === this.#use) this.#connection = db;
    else db.close();
    // It was given up while the connection opened.
    if (!this.#attempts.has(attempt)) throw SUSPENDED;
    const completed = new Promise<boolean>(resolve => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    // Any request is answered only once the transaction has its turn.
    store.count('').onsuccess = () => (attempt.begun = true);
    const result = await work(store);
    if (await completed) return result;
    throw transaction.error ?? new DOMException('The write was aborted.', 'AbortError');
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#use = this.#connection = undefined;
  }
}
