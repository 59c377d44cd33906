// All that a launch needs, from one transaction.
import { FlagstoneError } from '../core/errors.js';
import { GAME } from './archive.js';
import { ask, entriesUnder, hasKeyUnder, type Unreadable } from './database.js';
import { getNote } from './notes.js';
import { entryIn, gather, latestFirst, SAVE, type Save, type SaveEntry } from './saves.js';
import { getSettings, type StoredSettings } from './settings.js';

export interface Preferences {
  settings: StoredSettings;
  /** The player began with nothing stored. That is noted at their first launch, so that it stays true. */
  isNew: boolean;
  isFirstVisit: boolean;
  /** They had no games before racers' figures became a setting. `unnoted` is until that has been written down. */
  casual: 'noted' | 'unnoted' | undefined;
}

export interface ListedSave extends SaveEntry {
  /** Gives the save as it was listed. Only the latest of each kind of game has it, and only if that has not ended. */
  open?(): Save;
}

export interface Launch {
  /** Latest first. */
  saves: ListedSave[];
  hasHistory: boolean;
  isRestoring: boolean;
  knowsWayBack: boolean;
}

/** What cannot be read is added to `unreadable`. */
async function orNoted<T>(key: string, unreadable: Unreadable[], read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof FlagstoneError)) throw error;
    unreadable.push({ key, error });
    return undefined;
  }
}

export async function getPreferences(store: IDBObjectStore, unreadable: Unreadable[]): Promise<Preferences> {
  const [stored, noted, keys, casual, hasHistory] = await Promise.all([
    orNoted('settings', unreadable, () => getSettings(store)),
    getNote(store, 'newPlayer'),
    ask(store.getAllKeys(null, 1)),
    getNote(store, 'casual'),
    hasKeyUnder(store, GAME),
  ]);
  return {
    settings: stored?.values ?? {},
    isNew: Boolean(noted) || !keys.length,
    isFirstVisit: !keys.length,
    casual: casual ? 'noted' : hasHistory ? undefined : 'unnoted',
  };
}

async function listSaves(store: IDBObjectStore, unreadable: Unreadable[]): Promise<ListedSave[]> {
  const heads = new Map(await entriesUnder(store, SAVE));
  const entries = await Promise.all(
    Array.from(heads, ([id, head]) => orNoted(SAVE + id, unreadable, () => entryIn(id, head))),
  );
  const saves: ListedSave[] = entries.flatMap(entry => entry ?? []).sort(latestFirst);
  for (const save of onBoards(saves)) {
    if (await ask(store.count(GAME + save.id))) save.isInPlay = false;
    else save.open = await orNoted(SAVE + save.id, [], () => gather(store, save.id, heads.get(save.id)));
  }
  return saves;
}

/** Of saves that are listed latest first, the one that each kind of game would resume. */
export const onBoards = (saves: ListedSave[]): ListedSave[] =>
  saves.filter(save => save === saves.find(other => other.kind === save.kind && !other.abandoned));

export async function getLaunch(store: IDBObjectStore, unreadable: Unreadable[]): Promise<Launch> {
  const [saves, hasHistory, restoring, leftDisguise] = await Promise.all([
    listSaves(store, unreadable),
    hasKeyUnder(store, GAME),
    getNote(store, 'restoring'),
    getNote(store, 'leftDisguise'),
  ]);
  return { saves, hasHistory, isRestoring: Boolean(restoring), knowsWayBack: Boolean(leftDisguise) };
}
