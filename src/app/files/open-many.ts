import { html } from 'lit';
import type { MineRecord } from '../../mines/rules/record.js';
import { importCopies } from '../../storage/transfer.js';
import { listGames } from '../data/collection.js';
import { database } from '../data/database.js';
import { announceGamesChanged } from '../data/tabs.js';
import { go } from '../base/navigation.js';
import { closing, openDialog } from '../ui/dialog.js';
import { describeError } from '../ui/errors.js';
import { notify, reportError, withdraw } from '../ui/notices.js';
import { asImported, originalOf } from './imports.js';
import { open, read } from './open.js';
import { strings } from '../locales/index.js';

const TOPIC = 'importing';
/** Replays to a transaction: few enough that a game in play gets its turn between, and that most fit if not all do. */
const BATCH = 25;

interface Outcome {
  added: number;
  known: number;
  /** The file whose board was opened. */
  shown?: string;
  refused: [name: string, cause: string][];
  /** Replays that storage did not take, and why. */
  unstored: number;
  failure?: unknown;
}

function report({ added, known, shown, refused, unstored, failure }: Outcome): void {
  openDialog(
    strings.imported.heading,
    dialog =>
      html`<p>${strings.imported.summary(added, known, refused.length, shown)}</p>
        ${unstored ? html`<p role="alert">${strings.imported.unstored(unstored, describeError(failure))}</p>` : ''}
        ${added + known ? html`<button class="primary" @click=${closing(dialog, () => go('history'))}>${strings.imported.showHistory}</button>` : ''}
        <ul class="refused" ?hidden=${!refused.length}>
          ${refused.map(([name, cause]) => html`<li><b>${name}</b> <small>${cause}</small></li>`)}
        </ul>`,
  );
}

/** After one failure the rest are not tried, so that whatever room is left stays for play. */
async function storeReplays(records: MineRecord[], outcome: Outcome): Promise<void> {
  const copies = records.map(record => ({ record: asImported(record), archived: true }));
  if (copies.length && !outcome.failure) await importCopies(database, copies).catch(error => (outcome.failure = error));
  outcome[outcome.failure ? 'unstored' : 'added'] += copies.length;
}

/** Stores the replays among the files, opens the first board, and then says what became of each. */
async function openFiles(files: File[]): Promise<void> {
  const outcome: Outcome = { added: 0, known: 0, refused: [], unstored: 0 };
  const { games } = await listGames();
  const added = new Set<string>();
  const waiting = new Map<string, MineRecord>();
  const take = (record: MineRecord): void => {
    const isKnown = added.has(record.id) || originalOf(record, games) !== undefined;
    if (isKnown) outcome.known++;
    // Of one game in two formats, only one may have the date.
    if (!isKnown || waiting.get(record.id)?.startedAt === 0) waiting.set(record.id, record);
    added.add(record.id);
  };
  const openOne = async (file: File): Promise<void> => {
    const { replay, show } = await read(file);
    if (replay) take(replay);
    if (!show) return;
    if (outcome.shown) throw new Error(strings.imported.oneBoard);
    await show();
    outcome.shown = file.name;
  };
  for (const [index, file] of files.entries()) {
    notify({ text: strings.imported.progress(files.length), progress: index / files.length, lasting: true }, TOPIC);
    await openOne(file).catch(error => outcome.refused.push([file.name, describeError(error)]));
    if (waiting.size < BATCH && index < files.length - 1) continue;
    await storeReplays([...waiting.values()], outcome);
    waiting.clear();
  }
  announceGamesChanged();
  if (outcome.added || outcome.known || outcome.unstored || outcome.refused.length) report(outcome);
}

/** It reports its own failures. */
export async function openAll(sources: [string] | File[]): Promise<void> {
  const [first] = sources;
  if (sources.length > 1)
    return openFiles(sources as File[])
      .catch(reportError)
      .finally(() => withdraw(TOPIC));
  await open(first).catch(error =>
    reportError(first instanceof File ? `${first.name}: ${describeError(error)}` : error),
  );
}
