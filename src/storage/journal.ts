// Where a page that is being hidden leaves the changes that it has not stored. A write to localStorage needs no read,
// waits for no other tab, and is done before the page can be frozen or closed.
import { checkFormat, FORMAT } from '../core/record.js';
import { checkChange, type Change } from './change.js';

const PREFIX = 'flagstone:unsaved:';

export interface JournalEntry {
  name: string;
  /** As it is stored, to tell when its writer has replaced it. */
  text: string;
  writtenAt: number;
  change: Change;
}

/** A browser may deny localStorage, or have no room in it. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Says whether it could. */
export const writeEntry = (name: string, change: Change): boolean =>
  attempt(
    storage => (
      storage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, writtenAt: Date.now(), ...change })),
      true
    ),
  ) ?? false;

/** Removes an entry, unless it no longer has `text`. Says whether it did. */
export const removeEntry = (name: string, text?: string): boolean =>
  attempt(storage => {
    const stored = storage.getItem(PREFIX + name);
    const removes = stored !== null && stored === (text ?? stored);
    if (removes) storage.removeItem(PREFIX + name);
    return removes;
  }) ?? false;

/** The oldest first. An entry that is newer or damaged is left in place. */
export function readEntries(): JournalEntry[] {
  const keys = attempt(storage => Object.keys(storage).filter(key => key.startsWith(PREFIX))) ?? [];
  const entries = keys.flatMap(
    key =>
      attempt(storage => {
        const text = storage.getItem(key)!;
        const value = JSON.parse(text);
        checkFormat('It', value.format);
        return { name: key.slice(PREFIX.length), text, writtenAt: Number(value.writtenAt), change: checkChange(value) };
      }) ?? [],
  );
  return entries.sort((a, b) => a.writtenAt - b.writtenAt);
}
