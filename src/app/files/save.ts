import { html } from 'lit';
import { formatLayout } from '../../mines/formats/layout.js';
import { formatPosition } from '../../mines/formats/mine-position.js';
import { isOver, replay } from '../../core/session.js';
import { CodedPosition } from '../../mines/rules/position.js';
import { beginMines, type MineRecord } from '../../mines/rules/record.js';
import { formatBackup } from '../../storage/backup.js';
import type { Unreadable } from '../../storage/database.js';
import { readHistory } from '../../storage/history.js';
import { statusOf } from '../../storage/records.js';
import { counts } from '../../storage/statistics.js';
import { collectBackup } from '../../storage/transfer.js';
import { today } from '../play/today.js';
import { screenStrings as strings } from '../screen-strings.js';
import { chosenSettings } from '../settings/store.js';
import { database, writesDone } from '../shell/database.js';
import { menuItem, openDialog } from '../shell/dialog.js';
import { notify, reportUnreadable } from '../shell/notices.js';
import { formatCsv } from './csv.js';

/** The browser reads the file some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

function download(name: string, content: BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob(content, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** Offers a game's layout, and its position after `moves` moves, as files. */
export function openSaveDialog(record: MineRecord, moves = record.moves.length): void {
  // The mines of a game in progress stay hidden, or its time would mean nothing.
  const layout = counts(record) && !isOver(statusOf(record)) ? null : record.layout;
  const field = replay(beginMines(record), record, 0, moves);
  const files = [
    [strings.fileKinds.position, '.mine', formatPosition(new CodedPosition(field, field.codes))],
    [strings.fileKinds.grid, '.txt', layout && formatLayout(layout, 'grid')],
    [strings.fileKinds.mbf, '.mbf', layout && formatLayout(layout, 'mbf')],
    [strings.fileKinds.hex, '.hex.txt', layout && formatLayout(layout, 'hex')],
  ] as const;
  const save = (ending: string, content: BlobPart): void =>
    download(`board-${field.width}x${field.height}-${field.mines}${ending}`, [content], 'application/octet-stream');
  openDialog(
    strings.saveFile,
    dialog =>
      html`${files.map(([label, ending, content]) => content && menuItem(dialog, label, () => save(ending, content), ending))}`,
  );
}

export async function saveBackup(): Promise<void> {
  await writesDone();
  const unreadable: Unreadable[] = [];
  const backup = await collectBackup(database, chosenSettings(), unreadable);
  const files = formatBackup(backup);
  files.forEach((pieces, index) =>
    download(
      `flagstone-backup-${today()}${files.length > 1 ? `-part-${index + 1}` : ''}.json`,
      pieces,
      'application/json',
    ),
  );
  notify({ text: strings.backedUp(backup.games.length, files.length, unreadable.length) });
  reportUnreadable(unreadable);
}

export async function saveCsv(): Promise<void> {
  await writesDone();
  const { games, unreadable } = await readHistory(database);
  download(`flagstone-history-${today()}.csv`, [formatCsv(games)], 'text/csv');
  reportUnreadable(unreadable);
}
