import { html, type TemplateResult } from 'lit';
import type { GameKind } from '../../../core/record.js';
import { isOver } from '../../../core/session.js';
import { MineBoard } from '../../../elements/mine-board/index.js';
import type { PegBoard } from '../../../elements/peg-board/index.js';
import { openImportDialog } from '../../files/open-dialog.js';
import { openSaveDialog } from '../../files/save-board.js';
import { install } from '../../install/install-dialog.js';
import { isInstalled } from '../../install/install.js';
import { strings } from '../../locales/index.js';
import { calendarRoute, go } from '../../navigation.js';
import { settings } from '../../settings/store.js';
import { share } from '../../share/share.js';
import { menuItem, openDialog } from '../../ui/dialog.js';
import { keyHelp } from '../../ui/key-help.js';
import './help.css';

function renderRules(kind: GameKind): TemplateResult {
  return html`${strings.howTo[kind].map(rule => html`<p>${rule}</p>`)}
    <h3>${strings.keysHeading}</h3>
    <dl class="keys">
      ${keyHelp(kind, settings.restartKey).map(
        ([keys, use]) =>
          html`<dt>${keys.join(', ')}</dt>
            <dd>${use}</dd>`,
      )}
    </dl>`;
}

export function openMenu(board: MineBoard | PegBoard): void {
  const mines = board instanceof MineBoard ? board : undefined;
  const kind = mines ? 'mines' : 'pegs';
  const items: ([string, () => unknown] | false | undefined)[] = [
    [strings.howToPlay, () => openDialog(strings.howToPlay, () => renderRules(kind))],
    [strings.daily[kind], () => go(mines ? 'daily' : 'daily/pegs')],
    [strings.calendar.heading, () => go(calendarRoute(kind))],
    mines && mines.status !== 'won' && !mines.paused && [strings.whyThisCell, () => mines.why()],
    mines &&
      !isOver(mines.status) && [
        mines.autoplay ? strings.stopWatching : strings.watch,
        () => (mines.autoplay = !mines.autoplay),
      ],
    [strings.shareBoard, () => share(board.record)],
    [strings.openHeading, openImportDialog],
    mines && [strings.saveFile, () => openSaveDialog(mines.record)],
    !isInstalled() && [strings.install, install],
  ];
  openDialog(strings.menu, dialog => html`${items.map(item => (item ? menuItem(dialog, ...item) : ''))}`);
}
