import { FlagstoneError } from '../../core/errors.js';
import { Signal } from '../../page/signal.js';
import { meetPlayer, type Player } from '../../storage/new-player.js';
import { readSettings, type StoredSettings } from '../../storage/settings.js';
import { appChanged } from '../changes.js';
import { database } from '../data/database.js';
import { outbox } from '../data/outbox.js';
import { afterRecovery, readOr } from '../data/reading.js';
import { fromOtherTabs, tellOtherTabs } from '../data/tabs.js';
import { reportUnreadable } from '../ui/notices.js';
import { checkSettings, usualSettings, type Settings } from './schema.js';

const current = usualSettings();
export const settings: Readonly<Settings> = current;

/** Settings have come from storage in mid-visit: late, or by a restore. */
export const settingsArrived = new Signal();

/** The choices of this tab that may not be stored yet. */
const unsaved = (): StoredSettings => Object.assign({}, ...outbox.changes.map(change => change.settings));

/** Unreadable settings are left as they are, and changes then last until the app closes. */
function reportIfUnreadable(error: unknown): StoredSettings {
  if (!(error instanceof FlagstoneError)) throw error;
  reportUnreadable([{ key: 'settings', error }]);
  return {};
}

function take(stored: StoredSettings): void {
  for (const [name, value] of Object.entries({ ...stored, ...unsaved() })) {
    try {
      Object.assign(current, checkSettings({ [name]: value }));
    } catch (error) {
      reportIfUnreadable(error);
    }
  }
  appChanged.tell();
}

/** On a first visit, nothing at all was stored. */
export async function loadSettings(): Promise<{ isFirstVisit: boolean }> {
  const read = (): Promise<[Player, StoredSettings]> =>
    Promise.all([meetPlayer(database), readSettings(database).catch(reportIfUnreadable)]);
  const [player, stored] = (await readOr(undefined, read)) ?? [];
  take(player ? { grade: player.isNew ? 'starter' : 'any', ...stored } : {});
  if (!player) afterRecovery(reloadSettings);
  return { isFirstVisit: player?.isFirstVisit ?? false };
}

export async function reloadSettings(): Promise<void> {
  await loadSettings();
  settingsArrived.tell();
}

/** Only for a choice that the player has made. */
export function changeSettings(chosen: Partial<Settings>): void {
  const changes = { ...unsaved(), ...chosen };
  Object.assign(current, chosen);
  outbox.post('settings', {
    change: () => ({ settings: changes }),
    onStored: () => tellOtherTabs({ type: 'settings' }),
  });
  appChanged.tell();
}

fromOtherTabs.listen(({ type }) => type === 'settings' && loadSettings());
outbox.shared.listen(change => {
  if (!change.settings) return;
  tellOtherTabs({ type: 'settings' });
  void loadSettings();
});
