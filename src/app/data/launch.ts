import { Signal } from '../../page/signal.js';
import type { Unreadable } from '../../storage/database.js';
import { getLaunch, getPreferences, type Launch, type Preferences } from '../../storage/launch.js';
import { writeNote } from '../../storage/notes.js';
import { entryOf } from '../../storage/saves.js';
import { database } from './database.js';
import { listSaves } from './library.js';
import { outbox } from './outbox.js';
import { readOr } from './reading.js';

/** Stored data could not be read, and is left as it is. */
export const unreadableFound = new Signal<[Unreadable[]]>();

const NOTHING: Launch = { saves: [], hasHistory: false, isRestoring: false, knowsWayBack: false };

/** Undefined where storage fails. */
async function read<T>(get: (store: IDBObjectStore, unreadable: Unreadable[]) => Promise<T>): Promise<T | undefined> {
  let unreadable: Unreadable[] = [];
  const found = await readOr(undefined, () => database.read(store => get(store, (unreadable = []))));
  if (unreadable.length) unreadableFound.emit(unreadable);
  return found;
}

/** Only a full listing takes in the saves that could not be stored. */
async function withUnsaved(launch = NOTHING): Promise<Launch> {
  const hasUnsaved = outbox.changes.some(({ save, dropped }) => save ?? dropped);
  return hasUnsaved ? { ...launch, saves: (await listSaves()).map(save => entryOf(save)) } : launch;
}

export const readPreferences = (): Promise<Preferences | undefined> => read(getPreferences);

let held: Launch | undefined;
let wasEmpty = false;

/** Nothing at all was stored when this page was opened. */
export const isFirstVisit = (): boolean => wasEmpty;

/** What there is to resume. Until the first screen shows, that is what the launch itself read. */
export const readLaunch = async (): Promise<Launch> => held ?? withUnsaved(await read(getLaunch));

/** Reads storage once, for all that `start` does to show the first screen. */
export async function launchWith(start: (preferences: Preferences | undefined) => Promise<void>): Promise<Launch> {
  const [preferences, stored] =
    (await read((store, unreadable) =>
      Promise.all([getPreferences(store, unreadable), getLaunch(store, unreadable)]),
    )) ?? [];
  wasEmpty = preferences?.isFirstVisit ?? false;
  // If the note cannot be written, nor can the first save, which says so.
  if (wasEmpty) writeNote(database, 'newPlayer', true).catch(() => {});
  if (preferences?.casual === 'unnoted') writeNote(database, 'casual', true).catch(() => {});
  const launch = (held = await withUnsaved(stored));
  await start(preferences).finally(() => (held = undefined));
  return launch;
}
