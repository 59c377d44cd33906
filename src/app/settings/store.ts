import { FlagstoneError } from '../../core/errors.js';
import { Signal } from '../../page/signal.js';
import type { Preferences } from '../../storage/launch.js';
import { type StoredSettings } from '../../storage/settings.js';
import { appChanged } from '../base/changes.js';
import { readPreferences, unreadableFound } from '../data/launch.js';
import { outbox } from '../data/outbox.js';
import { afterRecovery } from '../data/reading.js';
import { fromOtherTabs, broadcast } from '../data/tabs.js';
import { checkSettings, defaultSettings, type Settings } from './schema.js';

const current = defaultSettings();
export const settings: Readonly<Settings> = current;

/** Settings have come from storage in mid-visit: late, or by a restore. */
export const settingsArrived = new Signal();

/** The choices of this tab that may not be stored yet. */
const unsaved = (): StoredSettings => Object.assign({}, ...outbox.changes.map(change => change.settings));

function take(stored: StoredSettings): void {
  for (const [name, value] of Object.entries({ ...stored, ...unsaved() })) {
    try {
      Object.assign(current, checkSettings({ [name]: value }));
    } catch (error) {
      // It is left as it is stored.
      if (!(error instanceof FlagstoneError)) throw error;
      unreadableFound.emit([{ key: 'settings', error }]);
    }
  }
  appChanged.emit();
}

/** The settings that racers' figures bring with them. */
export const figuresFor = (racing: boolean): Partial<Settings> => ({ racing, timePrecision: racing ? 3 : 0 });

/** Where storage has failed there are none, and they are read again once it answers. */
export function takePreferences(stored: Preferences | undefined): void {
  take(stored ? { grade: stored.isNew ? 'starter' : 'any', ...figuresFor(!stored.casual), ...stored.settings } : {});
  if (!stored) afterRecovery(reloadSettings);
}

export const loadSettings = async (): Promise<void> => takePreferences(await readPreferences());

export async function reloadSettings(): Promise<void> {
  await loadSettings();
  settingsArrived.emit();
}

/** Only for a choice that the player has made. */
export function changeSettings(chosen: Partial<Settings>): void {
  const changes = { ...unsaved(), ...chosen };
  Object.assign(current, chosen);
  outbox.post('settings', {
    change: () => ({ settings: changes }),
    onStored: () => broadcast({ type: 'settings' }),
  });
  appChanged.emit();
}

fromOtherTabs.listen(({ type }) => type === 'settings' && loadSettings());
outbox.shared.listen(change => {
  if (!change.settings) return;
  broadcast({ type: 'settings' });
  void loadSettings();
});
