import { FORMAT } from '../core/record.js';
import { ask } from './database.js';
import { fingerprintOf, type AnyRecord } from './records.js';
import { summarize, type Summary } from './summary.js';

export const GAME = 'game:';
export const SUMMARY = 'summary:';
export const SEEN = 'seen:';

/** Adds a game to the history and says so, unless something, readable or not, already has its id. */
export async function archive(
  store: IDBObjectStore,
  record: AnyRecord,
  summary: Summary = summarize(record),
): Promise<boolean> {
  if (await ask(store.count(GAME + record.id))) return false;
  store.put(record, GAME + record.id);
  store.put(summary, SUMMARY + record.id);
  return true;
}

/** Notes that the player knows this board, whether or not they finish it. */
export function markSeen(store: IDBObjectStore, record: AnyRecord): void {
  store.put({ format: FORMAT }, SEEN + fingerprintOf(record));
}
