import { pastimeOf } from './kinds.js';
import { hasSubstance } from './records.js';
import { deleteSave, getSaves } from './saves.js';

/** For each pastime. */
const KEPT_ABANDONED = 5;

/** Of the games that new ones replaced, keeps those that can still be undone, and the last few of any substance. */
export async function pruneAbandoned(store: IDBObjectStore): Promise<void> {
  const saves = await getSaves(store);
  const kept = { mines: 0, pegs: 0, puzzles: 0 };
  for (const { record, abandoned } of saves) {
    if (!abandoned || saves.some(save => save.replaces === record.id)) continue;
    if (!hasSubstance(record) || ++kept[pastimeOf(record)] > KEPT_ABANDONED) deleteSave(store, record);
  }
}
