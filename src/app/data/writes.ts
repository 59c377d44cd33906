import { markSeen, wasSeen } from '../../storage/archive.js';
import { dropSave, mergeFinished, mergeSave } from '../../storage/merge.js';
import type { AnyRecord } from '../../storage/records.js';
import type { Save } from '../../storage/saves.js';
import { helpMarkOf } from '../../storage/standing.js';
import { summarize } from '../../storage/summary.js';
import { hasSeen } from './library.js';
import { outbox, type Pending } from './outbox.js';

/** The outbox's key for whatever is to become of a game's save. */
export const saveKey = (id: string): string => `save ${id}`;

export const gameKey = (id: string): string => `game ${id}`;

export function storeSave(save: Save, key = saveKey(save.record.id)): void {
  outbox.post(key, { write: store => mergeSave(store, save, true), save: () => save });
}

export function discardSave(record: AnyRecord): void {
  outbox.post(saveKey(record.id), { write: store => dropSave(store, record), drops: record.id });
}

/** A caller that knows `status` saves a replay of the game. */
export function storeFinished(record: AnyRecord, status?: string): void {
  const mark = record.assisted ? undefined : helpMarkOf(record);
  const helped = { ...record, afterHelp: true };
  const pending: Pending = {
    write: async store => {
      const kept = mark && (await wasSeen(store, mark)) ? helped : record;
      return mergeFinished(store, kept, summarize(kept, status));
    },
    finished: record,
  };
  outbox.post(gameKey(record.id), pending);
  // For as long as the write fails, History and a backup read the pending game.
  if (mark) void hasSeen(mark).then(seen => seen && (pending.finished = helped));
}

export function storeSeen(mark: string): void {
  outbox.post(`seen ${mark}`, { write: store => markSeen(store, mark), seen: mark });
}
