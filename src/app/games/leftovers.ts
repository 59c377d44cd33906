import { claimLock } from '../../storage/locks.js';
import { isUnfinished } from '../../storage/records.js';
import type { Save } from '../../storage/saves.js';
import { findSave } from '../data/library.js';
import { outbox } from '../data/outbox.js';
import { discardSave, storeSave } from '../data/writes.js';

/** Closed tabs leave boards that have nothing to resume. A game that one of them could still have brought back is kept. */
export async function sweepLeftovers(saves: Save[]): Promise<void> {
  for (const { record, replaces, replaced, savedAt } of saves.filter(save => !isUnfinished(save.record))) {
    const lock = await claimLock(record.id);
    if (!lock) continue;
    const sweep = async (): Promise<void> => {
      const undoable = replaced ?? (replaces && (await findSave(replaces))?.record);
      if (undoable) storeSave({ record: undoable, savedAt });
      discardSave(record);
      await outbox.flush();
    };
    // If storage fails, the next launch sweeps.
    await sweep().catch(() => {});
    lock.release();
  }
}
