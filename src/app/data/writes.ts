import type { Achievements } from '../../storage/achievements.js';
import { helpMarkOf, type AnyRecord } from '../../storage/records.js';
import type { Save } from '../../storage/saves.js';
import { hasSeen } from './library.js';
import { outbox } from './outbox.js';
import { broadcast } from './tabs.js';

/** The outbox's key for whatever is to become of a game's save. */
export const saveKey = (id: string): string => `save ${id}`;

/** Its key for a game that has ended. That is also the group of all that game's writes, so that none is stored alone. */
export const gameKey = (id: string): string => `game ${id}`;

export function storeSave(save: Save): void {
  const { id } = save.record;
  outbox.post(saveKey(id), { change: () => ({ save }), group: gameKey(id) });
}

export function discardSave(record: AnyRecord): void {
  outbox.post(saveKey(record.id), { change: () => ({ dropped: record }), group: gameKey(record.id) });
}

export function storeFinished(record: AnyRecord): void {
  let finished = record;
  outbox.post(gameKey(record.id), { change: () => ({ finished }), onStored: () => broadcast({ type: 'history' }) });
  // For as long as the write fails, History and a backup read the pending game.
  const mark = !record.assisted && helpMarkOf(record);
  if (mark) void hasSeen(mark).then(seen => seen && (finished = { ...record, afterHelp: true }));
}

export const storeSeen = (seen: string): void => outbox.post(`seen ${seen}`, { change: () => ({ seen }) });

export const storeAchievements = (achievements: Achievements): void =>
  outbox.post('achievements', { change: () => ({ achievements }) });
