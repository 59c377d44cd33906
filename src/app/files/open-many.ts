import { html } from 'lit';
import { checkFileSize } from '../../mines/formats/decode.js';
import { parseReplay } from '../../mines/formats/replays/replay.js';
import { joined } from '../../page/language.js';
import { go } from '../base/navigation.js';
import { listGames } from '../data/collection.js';
import { announceGamesChanged } from '../data/tabs.js';
import { strings } from '../locales/index.js';
import { closing, openDialog } from '../ui/dialog.js';
import { describeError } from '../ui/errors.js';
import { notify, reportError, withdraw } from '../ui/notices.js';
import { isArchive, unpack, type Entry, type Stop } from './archive.js';
import { claim } from './claim.js';
import { headOf, holdsReplay, open, read } from './open.js';
import { ReplayImport } from './replay-import.js';

const TOPIC = 'importing';
const MOST_LISTED = 100;
/** The page gets a turn this often, and progress is shown. */
const TURN_MS = 100;

interface Outcome {
  replays: ReplayImport;
  /** The file whose board was opened. */
  shown?: string;
  refused: number;
  /** The first of those. */
  causes: [name: string, cause: string][];
  /** Entries of archives that are not replays. */
  passedOver: number;
  stopped?: Stop | 'cancelled';
}

function report({
  replays: { added, known, unstored, failure, unclaimed },
  shown,
  refused,
  causes,
  passedOver,
  stopped,
}: Outcome): void {
  const { imported, archive } = strings;
  openDialog(imported.heading, dialog => {
    const showHistory = closing(dialog, () => go('history'));
    const own = (): unknown => (showHistory(), claim([...unclaimed]));
    return html`<p>
        ${joined(imported.summary(added, known, refused, shown), passedOver > 0 && archive.passedOver(passedOver))}
      </p>
      ${stopped ? html`<p role="alert">${archive[stopped]} ${archive.kept}</p>` : ''}
      ${unstored ? html`<p role="alert">${imported.unstored(unstored, describeError(failure))}</p>` : ''}
      ${unclaimed.size ? html`<p>${archive.areTheyYours}</p>` : ''}
      <div class="buttons">
        ${unclaimed.size ? html`<button class="primary" @click=${own}>${archive.mine}</button>` : ''}
        ${added + known ? html`<button @click=${showHistory}>${imported.showHistory}</button>` : ''}
      </div>
      <ul class="refused" ?hidden=${!refused}>
        ${causes.map(([name, cause]) => html`<li><b>${name}</b> <small>${cause}</small></li>`)}
      </ul>`;
  });
}

/** Stores the replays among the files and in their archives, opens the first board, and then says what became of each. */
async function openFiles(files: File[]): Promise<void> {
  const replays = new ReplayImport((await listGames()).games);
  const outcome: Outcome = { replays, refused: 0, causes: [], passedOver: 0 };
  const refuse = (name: string, error: unknown): unknown =>
    outcome.refused++ < MOST_LISTED && outcome.causes.push([name, describeError(error)]);
  const action = { label: strings.cancel, run: () => (outcome.stopped = 'cancelled') };
  let toldAt = -Infinity;
  const goesOn = async (done: number): Promise<boolean> => {
    if (performance.now() - toldAt > TURN_MS && !outcome.stopped) {
      notify(
        { text: strings.imported.progress(files.length), progress: done / files.length, action, lasting: true },
        TOPIC,
      );
      await new Promise(resolve => setTimeout(resolve));
      toldAt = performance.now();
    }
    return !outcome.stopped;
  };
  const takeEntry = async ({ name, bytes, size }: Entry): Promise<void> => {
    try {
      const isNamedSo = /\.(avf|evf|rmv|mvf|rawvf)$/i.test(name);
      if (!isNamedSo && !(bytes && holdsReplay(bytes))) return void outcome.passedOver++;
      checkFileSize(size);
      if (!bytes) throw new Error(strings.archive.unreadable);
      await replays.take(parseReplay(bytes));
    } catch (error) {
      refuse(name, error);
    }
  };
  const openOne = async (file: File, index: number): Promise<void> => {
    if (isArchive(await headOf(file))) {
      const stop = await unpack(file, takeEntry, share => goesOn(index + share));
      return void (outcome.stopped ??= stop);
    }
    const { replay, show } = await read(file);
    if (replay) await replays.take(replay);
    if (!show) return;
    if (outcome.shown) throw new Error(strings.imported.oneBoard);
    await show();
    outcome.shown = file.name;
  };
  for (const [index, file] of files.entries())
    if (await goesOn(index)) await openOne(file, index).catch(error => refuse(file.name, error));
  await replays.flush();
  announceGamesChanged();
  if (
    files.length === 1 ||
    replays.added ||
    replays.known ||
    replays.unstored ||
    outcome.refused ||
    outcome.passedOver ||
    outcome.stopped
  )
    report(outcome);
}

/** Whether these are many files, as they are or in an archive. */
export const areMany = async ([first, second]: (string | File)[]): Promise<boolean> =>
  Boolean(second) || (first instanceof File && isArchive(await headOf(first).catch(() => '')));

/** It reports its own failures. */
export async function openAll(sources: [string] | File[]): Promise<void> {
  const [first] = sources;
  if (await areMany(sources))
    return openFiles(sources as File[])
      .catch(reportError)
      .finally(() => withdraw(TOPIC));
  await open(first).catch(error =>
    reportError(first instanceof File ? `${first.name}: ${describeError(error)}` : error),
  );
}
