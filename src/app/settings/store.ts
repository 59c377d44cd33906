import { FlagstoneError } from '../../core/errors.js';
import { patchSettings, readSettings, type StoredSettings } from '../../storage/settings.js';
import { announceChange } from '../shell/changes.js';
import { database, inBackground, orElse } from '../shell/database.js';
import { reportUnreadable } from '../shell/notices.js';
import { checkSettings, usualSettings, type Settings } from './schema.js';

const current = usualSettings();
export const settings: Readonly<Settings> = current;

/** Changes that are not stored yet. */
const unsaved: StoredSettings = {};

/** Unreadable settings are left as they are, and changes then last until the app closes. */
function reportIfUnreadable(error: unknown): StoredSettings {
  if (!(error instanceof FlagstoneError)) throw error;
  reportUnreadable([{ key: 'settings', error }]);
  return {};
}

export async function loadSettings(): Promise<void> {
  const stored = await orElse(readSettings(database).catch(reportIfUnreadable), {});
  for (const [name, value] of Object.entries(stored)) {
    try {
      Object.assign(current, checkSettings({ [name]: value }));
    } catch (error) {
      reportIfUnreadable(error);
    }
  }
  announceChange();
}

const differing = (values: Partial<Settings>, from: Settings): StoredSettings =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(from[name as keyof Settings]),
    ),
  );

/** The settings that are not the usual ones. */
export const chosenSettings = (): StoredSettings => differing(current, usualSettings());

export function changeSettings(wanted: Partial<Settings>): void {
  const changes = differing(wanted, current);
  if (!Object.keys(changes).length) return;
  Object.assign(current, changes);
  const writing = { ...Object.assign(unsaved, changes) };
  const forget = (): void =>
    Object.keys(writing).forEach(name => unsaved[name] === writing[name] && delete unsaved[name]);
  inBackground(database.write(store => patchSettings(store, writing)).then(forget, reportIfUnreadable));
  announceChange();
}
