import { ask, type Database } from './database.js';
import { readNote, writeNote } from './notes.js';

/** Whether this player began with nothing stored. It is noted at their first launch, so that it stays true. */
export async function isNewPlayer(database: Database): Promise<boolean> {
  const [noted, keys] = await Promise.all([
    readNote(database, 'newPlayer'),
    database.read(store => ask(store.getAllKeys(null, 1))),
  ]);
  // If the note cannot be written, nor can the first save, which says so.
  if (!keys.length) writeNote(database, 'newPlayer', true).catch(() => {});
  return Boolean(noted) || !keys.length;
}
