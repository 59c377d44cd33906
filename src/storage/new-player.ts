import { ask, type Database } from './database.js';
import { readNote, writeNote } from './notes.js';

export interface Player {
  /** They began with nothing stored. That is noted at their first launch, so that it stays true. */
  isNew: boolean;
  isFirstVisit: boolean;
}

export async function meetPlayer(database: Database): Promise<Player> {
  const [noted, keys] = await Promise.all([
    readNote(database, 'newPlayer'),
    database.read(store => ask(store.getAllKeys(null, 1))),
  ]);
  const isFirstVisit = !keys.length;
  // If the note cannot be written, nor can the first save, which says so.
  if (isFirstVisit) writeNote(database, 'newPlayer', true).catch(() => {});
  return { isNew: Boolean(noted) || isFirstVisit, isFirstVisit };
}
