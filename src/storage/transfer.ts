import { FlagstoneError } from '../core/errors.js';
import { FORMAT } from '../core/record.js';
import { archive, GAME, SEEN } from './archive.js';
import { yieldToPage, type Backup } from './backup.js';
import { ask, keysUnder, type Database, type Unreadable } from './database.js';
import { readGames } from './history.js';
import { isUnfinished } from './records.js';
import { mergeSave, readSaves } from './saves.js';
import { patchSettings, type StoredSettings } from './settings.js';
import { summarize, type Summary } from './summary.js';

const BATCH = 500;

/** Gathers a backup. What cannot be read stays out, so that restoring never fails on it, and is added to `unreadable`. */
export async function collectBackup(
  database: Database,
  settings: StoredSettings,
  unreadable: Unreadable[],
): Promise<Backup> {
  const [ids, seen] = await database.read(store => Promise.all([keysUnder(store, GAME), keysUnder(store, SEEN)]));
  const saves = await readSaves(database, unreadable);
  const unfinished = saves.flatMap(({ record, replaced, savedAt }) =>
    [record, ...(replaced ? [replaced] : [])].filter(isUnfinished).map(record => ({ record, savedAt })),
  );
  const backup: Backup = { settings, seen, unfinished, games: [] };
  for (let first = 0; first < ids.length; first += BATCH)
    backup.games.push(...(await readGames(database, ids.slice(first, first + BATCH), unreadable)).values());
  return backup;
}

export interface Restored {
  games: number;
  unfinished: number;
  /** Games that were there already. */
  known: number;
}

const oncePerId = <T>(items: T[], idOf: (item: T) => string): T[] => [
  ...new Map(items.map(item => [idOf(item), item])).values(),
];

/** Adds what is missing, all of it or none, and replaces no game. */
export async function restoreBackup(database: Database, backup: Backup): Promise<Restored> {
  const games = oncePerId(backup.games, game => game.id);
  const summaries: Summary[] = [];
  for (const game of games) if (summaries.push(summarize(game)) % BATCH === 0) await yieldToPage();
  return database.write(async store => {
    const added = (await Promise.all(games.map((game, index) => archive(store, game, summaries[index])))).filter(
      Boolean,
    ).length;
    let unfinished = 0;
    for (const save of oncePerId(backup.unfinished, ({ record }) => record.id)) {
      if (!(await ask(store.count(GAME + save.record.id))) && (await mergeSave(store, save))) unfinished++;
    }
    for (const fingerprint of backup.seen) store.put({ format: FORMAT }, SEEN + fingerprint);
    await patchSettings(store, backup.settings).catch(error => {
      // Stored settings that cannot be read stay as they are.
      if (!(error instanceof FlagstoneError)) throw error;
    });
    return { games: added, unfinished, known: games.length - added };
  });
}
