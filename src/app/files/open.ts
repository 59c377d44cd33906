import { html } from 'lit';
import { messageOf } from '../../core/errors.js';
import { checkFileSize, decodeText } from '../../mines/formats/decode.js';
import { parseLayout } from '../../mines/formats/layout.js';
import { linesOf } from '../../mines/formats/lines.js';
import { formatPosition, parsePosition } from '../../mines/formats/mine-position.js';
import { POSITION_HEADER } from '../../mines/formats/mine-position.js';
import { BOARD_LINE, parseReplay } from '../../mines/formats/replays/rawvf.js';
import { MAX_BACKUP_MB, parseBackup } from '../../storage/backup.js';
import { addGame } from '../../storage/history.js';
import { restoreBackup } from '../../storage/transfer.js';
import { screenStrings as strings } from '../screen-strings.js';
import { checkSettings } from '../settings/schema.js';
import { loadSettings } from '../settings/store.js';
import { openBoard, openLink, recordOfLayout } from '../share/open.js';
import { database } from '../shell/database.js';
import { openDialog } from '../shell/dialog.js';
import { notify, reportError } from '../shell/notices.js';
import { go } from '../shell/routes.js';

/** Enough of a file's start to tell what it is. */
const HEAD_LENGTH = 4096;

async function restore(content: string | Uint8Array): Promise<void> {
  const restored = await restoreBackup(database, await parseBackup(content, checkSettings));
  await loadSettings();
  notify({ text: strings.restored(restored), lasting: true });
  go('history');
}

/** Opens a link, backup, replay, position or board. The content tells which; a file's name plays no part. */
async function open(source: string | File): Promise<void> {
  const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
  const head =
    typeof source === 'string' ? source.slice(0, HEAD_LENGTH) : decodeText(await bytesOf(source.slice(0, HEAD_LENGTH)));
  const isBackup = /^\s*\{\s*("|$)/.test(head);
  checkFileSize(typeof source === 'string' ? source.length : source.size, isBackup ? MAX_BACKUP_MB : undefined);
  const content = typeof source === 'string' ? source : await bytesOf(source);
  if (isBackup) return restore(content);
  const lines = linesOf(head);
  if (
    /^\s*rawvf/im.test(head) ||
    [/^width:/i, BOARD_LINE].every(pattern => lines.some(({ cells }) => pattern.test(cells)))
  ) {
    // A replay has no date, so it takes that of its import, which puts it at the top of History.
    const record = { ...parseReplay(content), startedAt: Date.now() };
    await addGame(database, record);
    return go(`review/${record.id}`);
  }
  const link = /#\/(?:play\/([\w-]*)|(daily(?:\/pegs)?))/.exec(decodeText(content));
  if (link) return go(link[2] ?? (await openLink(link[1])));
  const isPosition =
    lines.some(({ cells }) => POSITION_HEADER.test(cells.split('/')[0])) &&
    !lines.at(-1)!.cells.includes('*') &&
    !/^[.*]/.test(lines.at(-1)!.cells);
  if (isPosition) return go(`position/${formatPosition(parsePosition(content)).trim().replaceAll('\n', '/')}`);
  const layout = parseLayout(content);
  // A few dots pasted by accident are no reason to change the board.
  if (typeof source === 'string' && !layout.mined.length) throw new Error(strings.noMines);
  go(await openBoard({ ...recordOfLayout(layout), origin: 'imported' }));
}

export async function openAll(sources: (string | File)[]): Promise<void> {
  for (const source of sources)
    await open(source).catch(error =>
      reportError(source instanceof File ? `${source.name}: ${messageOf(error)}` : error),
    );
}

/** Asks for a file, or for pasted text. */
export function openImportDialog(): void {
  openDialog(strings.openHeading, dialog => {
    const attempt = async (sources: (string | File)[], form: HTMLFormElement): Promise<void> => {
      try {
        for (const source of sources) await open(source);
        dialog.close();
      } catch (error) {
        form.querySelector('.problem')!.textContent = messageOf(error);
      }
    };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      void attempt([form.querySelector('textarea')!.value], form);
    };
    const pick = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      void attempt([...input.files!], input.form!);
      // Otherwise picking the same file again, once it is mended, would go unnoticed.
      input.value = '';
    };
    return html`<form class="import" @submit=${submit}>
      <p>${strings.openHelp}</p>
      <label>${strings.chooseFile} <input type="file" multiple @change=${pick} /></label>
      <label>${strings.pasteHere} <textarea rows="3" spellcheck="false" autocapitalize="off"></textarea></label>
      <p class="problem" role="alert"></p>
      <button class="primary">${strings.open}</button>
    </form>`;
  });
}
