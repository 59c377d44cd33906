import { FlagstoneError } from '../../core/errors.js';
import { joined } from '../../page/language.js';
import { parseBackup } from '../../storage/backup.js';
import { claimLock, RELOAD_PATIENCE_MS } from '../../storage/locks.js';
import { readNote, writeNote } from '../../storage/notes.js';
import { because } from '../../storage/refusals.js';
import { differing } from '../../storage/restored-settings.js';
import { restoreBackup, type Restored } from '../../storage/transfer.js';
import { database } from '../data/database.js';
import { outbox } from '../data/outbox.js';
import { briefly } from '../data/patience.js';
import { askToKeepData } from '../install/persistence.js';
import { announceGamesChanged, broadcast } from '../data/tabs.js';
import { isAt, switchTo } from '../base/navigation.js';
import { languageSettled, strings } from '../locales/index.js';
import { checkSettings, defaultSettings, type Settings } from '../settings/schema.js';
import { changeSettings, figuresFor, reloadSettings, settings, settingsArrived } from '../settings/store.js';
import { describeError } from '../ui/errors.js';
import { notify, reportError, withdraw } from '../ui/notices.js';

const TOPIC = 'restoring';
/** The share of the time that goes on checking the file, before anything is written. */
const CHECKING = 0.25;

const showProgress = (progress: number): void => notify({ text: strings.restoring, progress, lasting: true }, TOPIC);

/** Says what was restored, and offers the backup's settings where the player has chosen others. */
function report(restored: Restored, offered: Partial<Settings>): void {
  const run = (): void => {
    changeSettings(offered);
    settingsArrived.emit();
  };
  const offers = Object.keys(offered).length > 0;
  const { unstored } = restored;
  const text = joined(
    strings.restored(restored),
    unstored && strings.notRestored(unstored.games, describeError(unstored.failure)),
    offers && strings.keptSettings,
  );
  notify({
    text,
    alert: Boolean(unstored),
    action: offers ? { label: strings.useBackupSettings, run } : undefined,
    on: 'history',
  });
}

function announceRestored(): void {
  announceGamesChanged();
  broadcast({ type: 'settings' });
}

async function restoreFrom(file: Blob): Promise<void> {
  showProgress(0);
  try {
    const backup = await parseBackup(new Uint8Array(await file.arrayBuffer()), checkSettings, share =>
      showProgress(share * CHECKING),
    );
    // Its games are from before racers' figures became a setting.
    if (backup.games.length) backup.settings.racing ??= true;
    await outbox.flush();
    const onProgress = (share: number): void => showProgress(CHECKING + share * (1 - CHECKING));
    const restored = await restoreBackup(
      database,
      backup,
      { ...defaultSettings(), ...figuresFor(settings.racing) },
      onProgress,
    ).finally(announceRestored);
    // Whoever has a backup is no new player. One that was made as a new player says so in its settings.
    await writeNote(database, 'newPlayer', undefined).catch(() => {});
    withdraw('advice');
    // The advice on keeping games goes first, or it would hide the news. Firefox waits for an answer to its prompt.
    await briefly(askToKeepData());
    await reloadSettings();
    await languageSettled();
    report(restored, differing(checkSettings(backup.settings), settings));
    // From anywhere else, and above all from a game, the player is not taken away.
    if (isAt('settings')) void switchTo('history');
  } catch (error) {
    if (error instanceof FlagstoneError) reportError(error);
    else
      notify({
        text: joined(
          describeError(new FlagstoneError('invalid-file', because('nothingRestored'))),
          describeError(error),
        ),
        alert: true,
        lasting: true,
      });
  }
  withdraw(TOPIC);
  await writeNote(database, 'restoring', undefined).catch(() => {});
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs `work` after this tab's earlier restores. It is told whether another tab is restoring too. */
function inTurn(work: (isAlone: boolean) => Promise<void>): Promise<void> {
  const turn = queue.then(async () => {
    const lock = await claimLock(TOPIC, { patienceMs: RELOAD_PATIENCE_MS });
    await work(Boolean(lock)).finally(() => lock?.release());
  });
  queue = turn.catch(() => {});
  return turn;
}

/** Restores a backup while play goes on. The file is kept meanwhile, so that a launch can finish what a closed tab began. */
export const restore = (file: Blob): Promise<void> =>
  inTurn(async () => {
    // Where there is no room for the file there may still be room for its games.
    await writeNote(database, 'restoring', await file.arrayBuffer()).catch(() => {});
    await restoreFrom(file);
  });

export const finishRestoring = (): Promise<void> =>
  inTurn(async isAlone => {
    const file = isAlone && (await readNote(database, 'restoring'));
    if (file) await restoreFrom(new Blob([file]));
  });
