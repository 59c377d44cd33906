import { addAchievements } from './achievements.js';
import { GAME, markSeen, SEEN } from './archive.js';
import type { Backup } from './backup.js';
import { unlessUnreadable } from './change.js';
import { familyOf } from './copies.js';
import { keysUnder, type Database, type Unreadable } from './database.js';
import type { Copy } from './family.js';
import { readGames } from './history.js';
import { changeLearning, mergeLearning } from './learning.js';
import { copyOfSave, mergeCopies, type Merged } from './merge.js';
import { isUnfinished } from './records.js';
import { readSaves } from './saves.js';
import { setUnchosen, type StoredSettings } from './settings.js';

/** Games to a transaction: few enough that the page, and the saving of a game in play, get their turns between. */
const BATCH = 100;

/** The stored games. What cannot be read stays out, so that restoring never fails on it, and is added to `unreadable`. */
export async function collectGames(database: Database, unreadable: Unreadable[]): Promise<Omit<Backup, 'settings'>> {
  const [ids, seen] = await database.read(store => Promise.all([keysUnder(store, GAME), keysUnder(store, SEEN)]));
  const unfinished = (await readSaves(database, unreadable)).flatMap(({ record, replaced, savedAt, abandoned }) =>
    [{ record, savedAt, ...(abandoned && { abandoned }) }, ...(replaced ? [{ record: replaced, savedAt }] : [])].filter(
      save => isUnfinished(save.record),
    ),
  );
  const games: Backup['games'] = [];
  for (let first = 0; first < ids.length; first += BATCH)
    games.push(...(await readGames(database, ids.slice(first, first + BATCH), unreadable)).values());
  return { seen, unfinished, games };
}

export interface Restored {
  games: number;
  unfinished: number;
  /** Finished games that were there already. */
  known: number;
  /** Games that had gone another way here, and are now kept both ways. */
  forked: number;
  settings: boolean;
  learning: boolean;
}

/** Room that is left for play: about a hundred Expert games. */
const RESERVE_BYTES = 64 * 1024;

/** Stores games from elsewhere, unless that would leave no room for play. */
export function importCopies(database: Database, copies: Copy[]): Promise<Merged[]> {
  return database.write(store => {
    // The browser weighs it with the rest, though it is never kept. Random bytes cannot be packed smaller.
    store.put(crypto.getRandomValues(new Uint8Array(RESERVE_BYTES)), 'reserve');
    store.delete('reserve');
    return mergeCopies(store, copies);
  });
}

/** The backup's games in batches, with all the copies of one game in the same batch. */
function batchesOf({ games, unfinished }: Backup): Copy[][] {
  // A time in the future comes from a wrong clock, and would put this game before every one played until then.
  const saves = unfinished.map(save => copyOfSave(save.savedAt > Date.now() ? { ...save, savedAt: 0 } : save));
  const families = new Map<string, Copy[]>();
  for (const copy of [...saves, ...games.map(record => ({ record, archived: true }))]) {
    const family = familyOf(copy.record);
    families.set(family, [...(families.get(family) ?? []), copy]);
  }
  const all = [...families.values()];
  return Array.from({ length: Math.ceil(all.length / BATCH) }, (_, at) =>
    all.slice(at * BATCH, (at + 1) * BATCH).flat(),
  );
}

/**
 * Adds what storage lacks, and loses nothing that it has. Of `settings` it sets those that have not been chosen here.
 * If it is cut short, running it again finishes the work.
 */
export async function restoreBackup(
  database: Database,
  backup: Backup,
  settings: StoredSettings,
  onProgress: (share: number) => void,
): Promise<Restored> {
  const restored = { games: 0, unfinished: 0, known: 0, forked: 0, settings: false, learning: false };
  // Progress goes first, since it is small and matters most.
  await database.write(async store => {
    const { seen, learning, achievements } = backup;
    for (const mark of seen) markSeen(store, mark);
    await unlessUnreadable(setUnchosen(store, settings).then(count => void (restored.settings = count > 0)));
    if (learning)
      restored.learning = await unlessUnreadable(changeLearning(store, here => mergeLearning(here, learning)));
    if (achievements) await unlessUnreadable(addAchievements(store, achievements));
  });
  const batches = batchesOf(backup);
  for (const [done, copies] of batches.entries()) {
    for (const [index, { added, forked }] of (await importCopies(database, copies)).entries()) {
      const { archived } = copies[index];
      if (added) restored[archived ? 'games' : 'unfinished']++;
      else if (archived) restored.known++;
      if (forked) restored.forked++;
    }
    onProgress((done + 1) / batches.length);
  }
  return restored;
}
