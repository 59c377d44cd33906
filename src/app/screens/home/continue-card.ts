import { html, type TemplateResult } from 'lit';
import { replay } from '../../../core/session.js';
import { beginMines } from '../../../mines/rules/record.js';
import { icon } from '../../../page/icon.js';
import { PLAY } from '../../../page/icons.js';
import { blackCount } from '../../../pegs/board.js';
import { beginPegs } from '../../../pegs/record.js';
import { pastimeOf } from '../../../storage/kinds.js';
import type { AnyRecord } from '../../../storage/records.js';
import { resumeGame } from '../../games/live-games.js';
import { formats, strings } from '../../locales/index.js';
import { settings } from '../../settings/store.js';
import { gameName } from '../../ui/names.js';
import { reportError } from '../../ui/notices.js';
import { pictureOf } from '../../widgets/pictures.js';

function whatIsLeft(record: AnyRecord): string {
  if (record.kind === 'pegs') return strings.pegsLeft(blackCount(replay(beginPegs(record), record).board!));
  const { mines, flags } = replay(beginMines(record), record);
  return strings.minesLeft(mines - flags);
}

export function renderContinue(record: AnyRecord): TemplateResult {
  const kind = pastimeOf(record);
  const details = [
    whatIsLeft(record),
    ...(settings.hideClock || kind === 'puzzles' ? [] : [formats.time(record.elapsedMs)]),
  ];
  return html`<button class="tile continue" @click=${() => resumeGame({ kind, id: record.id }).catch(reportError)}>
    ${pictureOf(record, { width: 4, height: 4 })}
    <span>${strings.continue(gameName(record))} <small>${details.join(' · ')}</small></span>
    <i>${icon(PLAY)}</i>
  </button>`;
}
