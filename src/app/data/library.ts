// The player's games as they would be stored if every write had worked: storage, and over it the outbox.
import { getGame, wasSeen } from '../../storage/archive.js';
import { compareCopies, joinCopies } from '../../storage/copies.js';
import { type Unreadable } from '../../storage/database.js';
import { getLatest } from '../../storage/merge.js';
import { type AnyRecord } from '../../storage/records.js';
import { latestFirst, readSaves, type Save } from '../../storage/saves.js';
import { database } from './database.js';
import { outbox } from './outbox.js';
import { readOne, readOr } from './reading.js';

export function withUnsavedSaves(stored: Save[]): Save[] {
  const saves = new Map(stored.map(save => [save.record.id, save]));
  for (const { save, dropped } of outbox.changes) {
    if (dropped) saves.delete(dropped.id);
    const rival = save && saves.get(save.record.id);
    const relation = rival && compareCopies(save.record, rival.record);
    if (!save || relation === 'behind') continue;
    const held = rival && relation !== 'diverged' ? [rival.record] : [];
    saves.set(save.record.id, { ...save, record: joinCopies(save.record, held) });
  }
  return [...saves.values()].sort(latestFirst);
}

/** A game that has ended. Throws if it is unreadable, or storage cannot say whether it has it. */
export const findGame = (id: string): Promise<AnyRecord | undefined> =>
  readOne(
    store => getGame(store, id),
    stored => stored ?? outbox.changes.find(({ finished }) => finished?.id === id)?.finished,
  );

/** Latest first. What cannot be read is added to `unreadable`. */
export async function listSaves(unreadable: Unreadable[] = []): Promise<Save[]> {
  return withUnsavedSaves(await readOr([], () => readSaves(database, unreadable)));
}

/** Throws if storage cannot say whether it has it. */
export const findSave = (id: string): Promise<Save | undefined> =>
  readOne(
    store => getLatest(store, id),
    stored => withUnsavedSaves(stored ? [stored] : []).find(save => save.record.id === id),
  );

export async function hasSeen(mark: string): Promise<boolean> {
  const stored = await readOr(false, () => database.read(store => wasSeen(store, mark)));
  return stored || outbox.changes.some(({ seen }) => seen === mark);
}
