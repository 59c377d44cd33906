import { addAchievements } from './achievements.js';
import { GAME, markSeen, SEEN } from './archive.js';
import type { Backup } from './backup.js';
import { changeCarried, mergeCarried } from './carried.js';
import { unlessUnreadable } from './change.js';
import { familyOf } from './copies.js';
import { keysUnder, type Database, type Unreadable } from './database.js';
import type { Copy } from './family.js';
import { readGames } from './history.js';
import { changeLearning, mergeLearning } from './learning.js';
import { copyOfSave, mergeCopies, type Merged } from './merge.js';
import { writeNote } from './notes.js';
import { isUnfinished } from './records.js';
import { restoreSettings } from './restored-settings.js';
import { readSaves } from './saves.js';
import type { StoredSettings } from './settings.js';

/** Games to a transaction: few enough that the page, and the saving of a game in play, get their turns between. */
const BATCH = 100;

/** The stored games. What cannot be read stays out, so that restoring never fails on it, and is added to `unreadable`. */
export async function collectGames(database: Database, unreadable: Unreadable[]): Promise<Omit<Backup, 'settings'>> {
  const [ids, seen] = await database.read(store => Promise.all([keysUnder(store, GAME), keysUnder(store, SEEN)]));
  const unfinished = (await readSaves(database, unreadable))
    .filter(save => isUnfinished(save.record))
    .map(({ record, savedAt, abandoned }) => ({ record, savedAt, ...(abandoned && { abandoned }) }));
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
  /** The games that storage did not take, and why. */
  unstored?: { games: number; failure: unknown };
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

/** The backup's games, each with all its copies. */
function familiesOf({ games, unfinished }: Backup): Copy[][] {
  // A time in the future comes from a wrong clock, and would put this game before every one played until then.
  const saves = unfinished.map(save => copyOfSave(save.savedAt > Date.now() ? { ...save, savedAt: 0 } : save));
  const families = new Map<string, Copy[]>();
  for (const copy of [...saves, ...games.map(record => ({ record, archived: true }))]) {
    const family = familyOf(copy.record);
    families.set(family, [...(families.get(family) ?? []), copy]);
  }
  return [...families.values()];
}

function count(restored: Restored, copies: Copy[], outcomes: Merged[]): void {
  for (const [index, { added, forked }] of outcomes.entries()) {
    const { archived } = copies[index];
    if (added) restored[archived ? 'games' : 'unfinished']++;
    else if (archived) restored.known++;
    if (forked) restored.forked++;
  }
}

/**
 * Adds what storage lacks, and loses nothing that it has. If it throws, nothing was restored.
 * If it is cut short, running it again finishes the work.
 */
export async function restoreBackup(
  database: Database,
  backup: Backup,
  defaults: StoredSettings,
  onProgress: (share: number) => void,
): Promise<Restored> {
  const restored = { games: 0, unfinished: 0, known: 0, forked: 0, settings: false, learning: false };
  // Progress goes first, since it is small and matters most.
  await database.write(async store => {
    const { seen, learning, achievements, carried } = backup;
    for (const mark of seen) markSeen(store, mark);
    await unlessUnreadable(
      restoreSettings(store, backup.settings, defaults).then(changed => void (restored.settings = changed)),
    );
    if (learning)
      restored.learning = await unlessUnreadable(changeLearning(store, here => mergeLearning(here, learning)));
    if (achievements) await unlessUnreadable(addAchievements(store, achievements));
    if (carried) await unlessUnreadable(changeCarried(store, here => mergeCarried(here, carried)));
  });
  const families = familiesOf(backup);
  for (let [done, size] = [0, BATCH]; done < families.length;) {
    const copies = families.slice(done, done + size).flat();
    try {
      count(restored, copies, await importCopies(database, copies));
      onProgress((done += size) / families.length);
    } catch (failure) {
      // Fewer may fit, above all once the copy of the file has made room.
      const mayFit = (failure as Error).name === 'QuotaExceededError' && (size >>= 1) > 0;
      if (!mayFit) return { ...restored, unstored: { games: families.length - done, failure } };
      await writeNote(database, 'restoring', undefined).catch(() => {});
    }
  }
  return restored;
}
