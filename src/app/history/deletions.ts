import { addGame, deleteGame } from '../../storage/history.js';
import { claimGame } from '../../storage/locks.js';
import { deleteSave, mergeSave, type Save } from '../../storage/saves.js';
import { screenStrings as strings } from '../screen-strings.js';
import { database } from '../shell/database.js';
import { isShowing, notify, reportError } from '../shell/notices.js';
import { go } from '../shell/routes.js';

const TOPIC = 'deleted';
let undos: (() => Promise<unknown>)[] = [];

/** One offer covers every deletion until it is taken or dismissed. */
function offerUndo(undo: () => Promise<unknown>): void {
  undos = [...(isShowing(TOPIC) ? undos : []), undo];
  const run = (): unknown => Promise.all(undos.map(each => each())).then(() => go('history'), reportError);
  notify({ text: strings.deleted(undos.length), action: { label: strings.undo, run }, lasting: true }, TOPIC);
}

export async function deleteFinished(id: string): Promise<void> {
  const record = await deleteGame(database, id);
  if (record) offerUndo(() => addGame(database, record));
}

export async function deleteUnfinished(save: Save): Promise<void> {
  const release = await claimGame(save.record.id);
  if (!release) return notify({ text: strings.onABoard });
  await database.write(store => deleteSave(store, save.record)).finally(release);
  offerUndo(() => database.write(store => mergeSave(store, save)));
}
