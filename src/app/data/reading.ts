import { FlagstoneError } from '../../core/errors.js';
import { Signal } from '../../page/signal.js';
import { database } from './database.js';
import { outbox } from './outbox.js';
import { gamesChanged } from './tabs.js';

/** A read failed, with the reason; or, with none, storage answers again. */
export const readTrouble = new Signal<[error?: unknown]>();

let recovery: Promise<void> | undefined;

/** If a read has gone unanswered, runs `readAgain` once storage answers. */
export const afterRecovery = (readAgain: () => unknown): void => void recovery?.then(readAgain);

function onRecovery(): void {
  recovery = undefined;
  readTrouble.emit();
  gamesChanged.emit();
}

/** Reads once what can be stored is. Where storage fails or does not answer, the app goes on with `fallback`. */
export async function readOr<T>(fallback: T, read: () => Promise<T>): Promise<T> {
  await outbox.flush();
  return read().catch(error => {
    if (error instanceof FlagstoneError) throw error;
    readTrouble.emit(error);
    recovery ??= database.stall?.then(onRecovery);
    return fallback;
  });
}

/** One thing, as `withUnsaved` completes it. If storage fails and nothing is found, that is no proof that it is gone. */
export async function readOne<T>(
  get: (store: IDBObjectStore) => Promise<T | undefined>,
  withUnsaved: (stored: T | undefined) => T | undefined,
): Promise<T | undefined> {
  let failure: unknown;
  const read = (): Promise<T | undefined> => database.read(get).catch(error => Promise.reject((failure = error)));
  const found = withUnsaved(await readOr(undefined, read));
  if (!found && failure) throw failure;
  return found;
}
