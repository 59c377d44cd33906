import { Database } from '../../storage/database.js';
import { strings } from '../strings.js';
import { notify, withdraw } from './notices.js';

const PATIENCE_MS = 3000;

export const database = new Database();

const pending = new Set<Promise<unknown>>();
let failing = false;

function reportFailure(error: unknown): void {
  // Said once, so that a player who has read it can dismiss it and play on.
  if (!failing) notify({ text: strings.cannotSave(error), alert: true, lasting: true }, 'storage');
  failing = true;
}

/** Watches a write that the player does not wait for. */
export function inBackground(write: Promise<unknown>): void {
  const watched = write.then(() => {
    failing = false;
    withdraw('storage');
  }, reportFailure);
  pending.add(watched);
  void watched.then(() => pending.delete(watched));
}

/** Waits for the writes under way, and tells whether they all worked. */
export async function writesDone(): Promise<boolean> {
  await Promise.all(pending);
  return !failing;
}

/** What `read` gives; or `fallback`, so that the app starts even when storage fails or never answers. */
export async function orElse<T>(read: Promise<T>, fallback: T): Promise<T> {
  try {
    return await Promise.race([
      read,
      new Promise<never>((_, reject) => setTimeout(() => reject(new Error(strings.noAnswer)), PATIENCE_MS)),
    ]);
  } catch (error) {
    reportFailure(error);
    return fallback;
  }
}
