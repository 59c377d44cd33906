import { html } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { Layout } from '../../mines/rules/layout.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { markSeen } from '../../storage/archive.js';
import type { AnyRecord } from '../../storage/records.js';
import { summarize } from '../../storage/summary.js';
import { screenStrings as strings } from '../screen-strings.js';
import { database, inBackground } from '../shell/database.js';
import { openDialog } from '../shell/dialog.js';
import { notify } from '../shell/notices.js';
import { formatCode } from './link.js';

/** The layout, with the cell that this player began at if it has no start of its own. */
function withStart({ layout, settings, moves }: MineRecord): Layout {
  const first = moves.find(move => move[1] === 'reveal')?.[2];
  return { ...layout!, start: settings.start ?? layout!.start ?? (layout!.mined.includes(first!) ? undefined : first) };
}

/** Puts text on the clipboard, or where the browser refuses, shows it to be copied. */
export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: done });
  } catch {
    openDialog(
      strings.copyThis,
      () => html`<textarea readonly rows="4" aria-label=${strings.copyThis} .value=${text}></textarea>`,
    );
  }
}

export async function share(record: AnyRecord): Promise<void> {
  const board =
    record.kind === 'pegs'
      ? record.puzzle && { puzzle: record.puzzle }
      : record.layout && { layout: withStart(record), noGuess: record.settings.noGuess };
  if (!board) return notify({ text: strings.nothingDealt });
  const { result, timeMs, assisted, origin, seen } = summarize(record);
  const timeToBeatMs = result === 'won' && !assisted && !seen && origin !== 'practice' ? timeMs : undefined;
  const url = new URL(`#/play/${formatCode({ ...board, timeToBeatMs })}`, location.href).href;
  if (record.moves.length) inBackground(database.write(store => markSeen(store, record)));
  try {
    await navigator.share({ text: strings.invitation(timeToBeatMs ? formatTime(timeToBeatMs, 3) : ''), url });
  } catch (error) {
    // The player closed the share sheet.
    if ((error as Error).name !== 'AbortError') await copy(url, strings.linkCopied);
  }
}
