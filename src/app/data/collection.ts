// All that the player has finished, learnt and achieved: storage, and over it the outbox.
import { getAchievements, mergeAchievements, type Achievements } from '../../storage/achievements.js';
import { GAME } from '../../storage/archive.js';
import type { Backup } from '../../storage/backup.js';
import { getCarried, NOTHING_CARRIED, type Carried } from '../../storage/carried.js';
import { compareCopies } from '../../storage/copies.js';
import { keysUnder, type Unreadable } from '../../storage/database.js';
import { newestFirst, readHistory, type History } from '../../storage/history.js';
import { getLearning, mergeLearning, NO_LEARNING, type Learning } from '../../storage/learning.js';
import { isUnfinished, type AnyRecord } from '../../storage/records.js';
import { summarize } from '../../storage/summary.js';
import { database } from './database.js';
import { withUnsavedSaves } from './library.js';
import { outbox } from './outbox.js';
import { readOr } from './reading.js';

function withUnsavedGames<Game extends { id: string }>(stored: Game[], convert: (record: AnyRecord) => Game): Game[] {
  const unsaved = outbox.changes.flatMap(({ finished }) => finished ?? []);
  return [...stored, ...unsaved.filter(({ id }) => !stored.some(game => game.id === id)).map(convert)];
}

export async function listGames(): Promise<History> {
  const { games, unreadable } = await readOr({ games: [], unreadable: [] }, () => readHistory(database));
  return { games: withUnsavedGames(games, record => summarize(record)).sort(newestFirst), unreadable };
}

/** How many stored games have ended. */
export const countGames = async (): Promise<number> =>
  (await readOr([], () => database.read(store => keysUnder(store, GAME)))).length;

/** What cannot be read is added to `unreadable`. */
export const findCarried = (unreadable: Unreadable[]): Promise<Carried> =>
  readOr(NOTHING_CARRIED, () => database.read(getCarried)).catch(error => {
    unreadable.push({ key: 'carried', error });
    return NOTHING_CARRIED;
  });

/** Undefined if nothing has been learnt. What cannot be read is added to `unreadable`. */
export async function findLearning(unreadable: Unreadable[]): Promise<Learning | undefined> {
  const stored = await readOr(undefined, () => database.read(getLearning)).catch(
    error => void unreadable.push({ key: 'learning', error }),
  );
  const { lessons } = await findCarried([]);
  const passed = Object.fromEntries(lessons.map(id => [id, { answers: [], passed: true }]));
  const carried = lessons.length ? { ...NO_LEARNING, lessons: passed } : undefined;
  const copies = [stored, carried, ...outbox.changes.map(({ learning }) => learning)].flatMap(copy => copy ?? []);
  return copies.length ? copies.reduce(mergeLearning) : undefined;
}

/** Those that have been noted. What cannot be read is added to `unreadable`. */
export async function findAchievements(unreadable: Unreadable[]): Promise<Achievements> {
  const stored = await readOr(undefined, () => database.read(getAchievements)).catch(
    error => void unreadable.push({ key: 'achievements', error }),
  );
  return mergeAchievements(stored ?? {}, ...outbox.changes.map(({ achievements }) => achievements ?? {}));
}

/** Adds what is only in memory to the stored part of a backup. */
export function withUnsaved({ games, unfinished, seen }: Omit<Backup, 'settings'>): Omit<Backup, 'settings'> {
  // One that went another way than the stored copy goes in beside it, and a restore keeps both.
  const saves = withUnsavedSaves(unfinished);
  const overtaken = unfinished.filter(({ record }) =>
    saves.some(save => save.record.id === record.id && compareCopies(save.record, record) === 'diverged'),
  );
  return {
    games: withUnsavedGames(games, record => record),
    unfinished: [...overtaken, ...saves]
      .filter(save => isUnfinished(save.record))
      .map(({ record, savedAt, abandoned }) => ({ record, savedAt, ...(abandoned && { abandoned }) })),
    seen: [...new Set([...seen, ...outbox.changes.flatMap(change => change.seen ?? [])])],
  };
}
