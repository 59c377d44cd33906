import { FORMAT, isKnownFormat } from '../core/record.js';
import { ask, type Database } from './database.js';

/** What the app remembers of its own doings on this device. None of it goes in a backup. */
interface Notes {
  /** The player has been told that the browser may clear their history. */
  advised: true;
  /** They have been told, after their first game or lesson, that Safari clears it after a week. */
  advisedEarly: true;
  /** They have found the way out of the boss key's disguise. */
  leftDisguise: true;
  /** The position that was edited last on the analysis board. */
  analysis: string;
  /** The few before it, the latest first. */
  analysed: string[];
  /** The positions that are being gathered there into a set of exercises. */
  exercises: string[];
  /** Nothing was stored at the first launch that looked. */
  newPlayer: true;
  /** No game had ended by the first launch that looked, so racers' figures start off. */
  casual: true;
  /** The rule sets of pegs whose tutorial has been offered. */
  offered: string[];
  /** A backup that is being restored. It is written as bytes, since a Blob stalls WebKit's storage in a private window. */
  restoring: ArrayBuffer | Blob;
}

const NOTE = 'note:';

export async function getNote<Name extends keyof Notes>(
  store: IDBObjectStore,
  name: Name,
): Promise<Notes[Name] | undefined> {
  const stored = await ask(store.get(NOTE + name));
  return isKnownFormat(stored?.format) ? stored.value : undefined;
}

export const readNote = <Name extends keyof Notes>(database: Database, name: Name): Promise<Notes[Name] | undefined> =>
  database.read(store => getNote(store, name));

/** Undefined deletes the note. */
export async function writeNote<Name extends keyof Notes>(
  database: Database,
  name: Name,
  value: Notes[Name] | undefined,
): Promise<void> {
  await database.write(
    store => void (value ? store.put({ format: FORMAT, value }, NOTE + name) : store.delete(NOTE + name)),
  );
}
