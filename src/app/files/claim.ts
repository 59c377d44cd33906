import { setOwn } from '../../storage/history.js';
import { database } from '../data/database.js';
import { announceHistoryChanged } from '../data/tabs.js';
import { strings } from '../locales/index.js';
import { notify, reportError } from '../ui/notices.js';

const BATCH = 100;

/** Makes imported replays the player's own, which gives them bests and trends; or takes that back. */
export async function claim(ids: string[], own = true): Promise<void> {
  try {
    for (let done = 0; done < ids.length; done += BATCH) await setOwn(database, ids.slice(done, done + BATCH), own);
    const action = { label: strings.undoDeletion, run: () => claim(ids, false) };
    if (own) notify({ text: strings.archive.claimed, action, on: 'history' });
  } catch (error) {
    reportError(error);
  }
  announceHistoryChanged();
}
