// How a backup's settings meet the player's own.
import { getSettings, putSettings, type StoredSettings } from './settings.js';

/** Takes a backup's settings, but for those that were chosen here. Says whether that changed any. */
export async function restoreSettings(
  store: IDBObjectStore,
  given: StoredSettings,
  defaults: StoredSettings,
): Promise<boolean> {
  const { values, restored } = await getSettings(store);
  const taken = Object.entries(differing(given, { ...defaults, ...values })).filter(
    ([name]) => !Object.hasOwn(values, name) || restored.includes(name),
  );
  if (!taken.length) return false;
  const names = new Set([...restored, ...taken.map(([name]) => name)]);
  putSettings(store, { values: { ...values, ...Object.fromEntries(taken) }, restored: [...names] });
  return true;
}

/** Those of `values` that are not as in `others`. */
export const differing = (values: StoredSettings, others: StoredSettings): StoredSettings =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(others[name])),
  );
