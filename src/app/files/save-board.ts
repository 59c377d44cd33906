import { html } from 'lit';
import { isOver, replay } from '../../core/session.js';
import { formatLayout } from '../../mines/formats/layout.js';
import { formatPosition } from '../../mines/formats/position-text.js';
import { formatReplay } from '../../mines/formats/replays/replay.js';
import { CodedPosition } from '../../mines/rules/position.js';
import { beginMines, type MineRecord } from '../../mines/rules/record.js';
import { statusOf } from '../../storage/records.js';
import { isOwnAttempt } from '../../storage/standing.js';
import { choiceTile, openDialog } from '../ui/dialog.js';
import { reportError } from '../ui/notices.js';
import { saveFiles } from './download.js';
import { strings } from '../locales/index.js';

/** Offers a game's replay, its layout, and its position after `moves` moves, as files. */
export function openSaveDialog(record: MineRecord, moves = record.moves.length): void {
  const status = statusOf(record);
  // The mines of a game in progress stay hidden, or its time would mean nothing.
  const layout = isOwnAttempt(record) && !isOver(status) ? null : record.layout;
  const hasReplay = layout && status !== 'ready';
  const field = replay(beginMines(record), record, 0, moves);
  const files = [
    [strings.fileKinds.evf, '.evf', hasReplay && (() => formatReplay(record, 'evf'))],
    [strings.fileKinds.rawvf, '.rawvf', hasReplay && (() => formatReplay(record, 'rawvf'))],
    [strings.fileKinds.position, '.mine', () => formatPosition(new CodedPosition(field, field.codes))],
    [strings.fileKinds.grid, '.txt', layout && (() => formatLayout(layout, 'grid'))],
    [strings.fileKinds.mbf, '.mbf', layout && (() => formatLayout(layout, 'mbf'))],
    [strings.fileKinds.hex, '.hex.txt', layout && (() => formatLayout(layout, 'hex'))],
  ] as const;
  const save = (ending: string, write: () => BlobPart): void => {
    try {
      const name = `board-${field.width}x${field.height}-${field.mines}${ending}`;
      saveFiles([new File([write()], name, { type: 'application/octet-stream' })]);
    } catch (error) {
      reportError(error);
    }
  };
  openDialog(
    strings.saveFile,
    dialog =>
      html`<div class="tiles">
        ${files.map(([label, ending, write]) => (write ? choiceTile(dialog, label, () => save(ending, write), ending) : ''))}
      </div>`,
  );
}
