import { isOver } from '../../core/session.js';
import { formatBackup, type Backup } from '../../storage/backup.js';
import type { Unreadable } from '../../storage/database.js';
import { NO_LEARNING } from '../../storage/learning.js';
import { statusOf } from '../../storage/records.js';
import { collectGames } from '../../storage/transfer.js';
import { findLearning, listGames, withUnsaved } from '../data/collection.js';
import { database } from '../data/database.js';
import { readProgress } from '../data/progress.js';
import { gamesOnBoards } from '../games/live-games.js';
import { learning as learningInMemory } from '../learn/store.js';
import { today } from '../base/local-time.js';
import { loadSettings, settings } from '../settings/store.js';
import { describeError } from '../ui/errors.js';
import { notify, reportUnreadable } from '../ui/notices.js';
import { formatCsv } from './csv.js';
import { saveFiles, shareFiles } from './download.js';
import { strings } from '../locales/index.js';

/** Without the stored games, a backup still has those on the boards. */
async function gamesInMemory(): Promise<Omit<Backup, 'settings'>> {
  const records = await gamesOnBoards();
  const games = records.filter(record => isOver(statusOf(record)));
  return { games, unfinished: records.map(record => ({ record, savedAt: Date.now() })), seen: [] };
}

/** Everything goes in: what is not saved yet, what another tab has just set, and the settings that are at their defaults. */
export async function saveBackup(toSend = false): Promise<void> {
  await loadSettings();
  const unreadable: Unreadable[] = [];
  let failure: unknown;
  const stored = await collectGames(database, unreadable).catch(error => ((failure = error), gamesInMemory()));
  const [found, { achievements, carried }] = await Promise.all([findLearning(unreadable), readProgress()]);
  const learning = found ?? (learningInMemory() === NO_LEARNING ? undefined : learningInMemory());
  const backup = { settings, ...withUnsaved(stored), learning, achievements, carried };
  // Chrome's share sheet takes text, and refuses JSON.
  const bySheet = toSend && Boolean(navigator.canShare?.({ files: [new File([], 'a.txt', { type: 'text/plain' })] }));
  const [ending, type] = bySheet ? ['txt', 'text/plain'] : ['json', 'application/json'];
  const files = formatBackup(backup).map((pieces, index, all) => {
    const name = `flagstone-backup-${today()}${all.length > 1 ? `-part-${index + 1}` : ''}.${ending}`;
    return new File(pieces, name, { type });
  });
  const counts = { games: backup.games.length, unfinished: backup.unfinished.length };
  (bySheet ? shareFiles : saveFiles)(files, () => {
    notify({ text: strings.backedUp({ ...counts, files: files.length, left: unreadable.length }) });
    if (failure) notify({ text: strings.onlyUnsaved(describeError(failure)), alert: true }, 'partial');
    reportUnreadable(unreadable);
  });
}

export async function saveCsv(): Promise<void> {
  const { games, unreadable } = await listGames();
  saveFiles([new File([formatCsv(games)], `flagstone-history-${today()}.csv`, { type: 'text/csv' })]);
  reportUnreadable(unreadable);
}
