import { claimLock } from '../../storage/locks.js';
import { isUnfinished } from '../../storage/records.js';
import type { SaveEntry } from '../../storage/saves.js';
import { findSave, listSaves } from '../data/library.js';
import { outbox } from '../data/outbox.js';
import { discardSave, storeSave } from '../data/writes.js';

/** Closed tabs leave boards that have nothing to resume. A game that one of them could still have brought back is kept. */
export async function sweepLeftovers(entries: SaveEntry[]): Promise<void> {
  for (const { id } of entries.filter(entry => !entry.isInPlay)) {
    const lock = await claimLock(id);
    // If storage fails, the next launch sweeps.
    if (lock) await sweep(id).catch(() => {});
    lock?.release();
  }
}

async function sweep(id: string): Promise<void> {
  const save = await findSave(id);
  if (!save || isUnfinished(save.record)) return;
  const undoable = save.replaces && (await listSaves()).find(({ record }) => record.id === save.replaces);
  if (undoable) storeSave({ record: undoable.record, savedAt: save.savedAt });
  discardSave(save.record);
  await outbox.flush();
}
