import { fields } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT } from '../core/record.js';
import { ask } from './database.js';
import { unwrap } from './records.js';
import { because } from './refusals.js';

const KEY = 'settings';

/** Only what the player has changed, by name. The app knows what the names mean. */
export type StoredSettings = Record<string, unknown>;

interface Stored {
  values: StoredSettings;
  /** The names of those that came from a backup, and were not chosen here. */
  restored: string[];
}

/** An older shape has the key for a new game by itself, as `restartKey`. F2 worked beside it. */
export function inPresentShape({ restartKey, ...values }: StoredSettings): StoredSettings {
  const keys = Object(values.keys);
  if (typeof restartKey !== 'string' || restartKey === 'r' || keys.restart) return values;
  return { ...values, keys: { ...keys, restart: [...new Set([restartKey, 'f2'])] } };
}

export async function getSettings(store: IDBObjectStore): Promise<Stored> {
  const stored: unknown = await ask(store.get(KEY));
  if (stored === undefined) return { values: {}, restored: [] };
  const what = because('theSettings');
  return blaming('invalid-record', because('damaged', { what }), () => {
    const { values, restored } = unwrap(what, stored);
    return { values: inPresentShape(fields('values', values)), restored: Array.isArray(restored) ? restored : [] };
  });
}

export const putSettings = (store: IDBObjectStore, { values, restored }: Stored): void =>
  void store.put({ format: FORMAT, values, ...(restored.length && { restored }) }, KEY);

/** Changes some settings and keeps the rest, another tab's too. Throws rather than overwrite what it cannot read. */
export async function patchSettings(store: IDBObjectStore, changes: StoredSettings): Promise<void> {
  const { values, restored } = await getSettings(store);
  putSettings(store, { values: { ...values, ...changes }, restored: restored.filter(name => !(name in changes)) });
}
