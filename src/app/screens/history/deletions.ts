import type { Achievements } from '../../../storage/achievements.js';
import { deleteGame } from '../../../storage/history.js';
import { claimLock } from '../../../storage/locks.js';
import { getLatest, mergeCopies } from '../../../storage/merge.js';
import { deleteSave } from '../../../storage/saves.js';
import { database } from '../../data/database.js';
import { outbox, type Pending } from '../../data/outbox.js';
import { announceGamesChanged } from '../../data/tabs.js';
import { gameKey, saveKey } from '../../data/writes.js';
import { isShowing, notify } from '../../ui/notices.js';
import { strings } from '../../locales/index.js';

const TOPIC = 'deleted';
let undos = new Map<string, Pending>();

async function undoAll(): Promise<void> {
  for (const [id, undo] of undos) outbox.post(`undelete ${id}`, undo);
  await outbox.flush();
  announceGamesChanged();
}

/** One offer covers every deletion until it is taken, dismissed or left. */
function offerUndo(id: string, undo: Pending): void {
  undos = new Map(isShowing(TOPIC) ? undos : []).set(id, undo);
  notify(
    { text: strings.deleted(undos.size), action: { label: strings.undoDeletion, run: undoAll }, on: 'history' },
    TOPIC,
  );
}

export async function deleteFinished(id: string, achieved: Achievements): Promise<void> {
  const stored = await deleteGame(database, id, achieved);
  const record = outbox.withdraw(gameKey(id))?.finished ?? stored;
  if (!record) return;
  // As it was: help that the player has had with its puzzle since is nothing to this game.
  offerUndo(id, {
    change: () => ({ finished: record }),
    write: store => mergeCopies(store, [{ record, archived: true }]),
  });
}

/** What is deleted, and so what Undo brings back, is the game as it is now, not as the list last saw it. */
export async function deleteUnfinished(id: string): Promise<void> {
  await outbox.flush();
  const lock = await claimLock(id);
  if (!lock) return notify({ text: strings.onABoard });
  const stored = await database
    .write(async store => {
      const latest = await getLatest(store, id);
      if (latest) deleteSave(store, latest.record);
      return latest;
    })
    .finally(lock.release);
  const save = outbox.withdraw(saveKey(id))?.save ?? stored;
  if (save) offerUndo(id, { change: () => ({ save }) });
}
