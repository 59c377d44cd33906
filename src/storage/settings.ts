import { fields } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT } from '../core/record.js';
import { ask, type Database } from './database.js';
import { unwrap } from './records.js';
import { because } from './refusals.js';

const KEY = 'settings';

/** Only what the player has changed, by name. The app knows what the names mean. */
export type StoredSettings = Record<string, unknown>;

async function getSettings(store: IDBObjectStore): Promise<StoredSettings> {
  const stored: unknown = await ask(store.get(KEY));
  if (stored === undefined) return {};
  const what = because('theSettings');
  return blaming('invalid-record', because('damaged', { what }), () => fields('values', unwrap(what, stored).values));
}

/** Changes some settings and keeps the rest, another tab's too. Throws rather than overwrite what it cannot read. */
export async function patchSettings(store: IDBObjectStore, changes: StoredSettings): Promise<void> {
  store.put({ format: FORMAT, values: { ...(await getSettings(store)), ...changes } }, KEY);
}

/** Sets those of `values` that the player has not chosen, and says how many that was. */
export async function setUnchosen(store: IDBObjectStore, values: StoredSettings): Promise<number> {
  const chosen = await getSettings(store);
  const unchosen = Object.entries(values).filter(([name]) => !Object.hasOwn(chosen, name));
  if (unchosen.length) await patchSettings(store, Object.fromEntries(unchosen));
  return unchosen.length;
}

export const readSettings = (database: Database): Promise<StoredSettings> => database.read(getSettings);
