import { html, type TemplateResult } from 'lit';
import { isOver } from '../../../core/session.js';
import { MineBoard } from '../../../elements/mine-board/index.js';
import type { PegBoard } from '../../../elements/peg-board/index.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { icon } from '../../../page/icon.js';
import { ODDS, PENCIL, PAUSE, PLAY, WHY, ZOOM_IN, ZOOM_OUT } from '../../../page/icons.js';
import type { Icon } from '../../../page/svg.js';
import { pastimeOf } from '../../../storage/kinds.js';
import { today } from '../../base/local-time.js';
import { headOf, type Board } from '../../games/board.js';
import { dailiesOf } from '../../given/daily-plan.js';
import { install } from '../../install/install-dialog.js';
import { isInstalled } from '../../install/install.js';
import { loadFeature, strings } from '../../locales/index.js';
import { reportError } from '../../ui/notices.js';
import { calendarRoute, dailyRoute, go, switchTo } from '../../base/navigation.js';
import { share } from '../../share/share.js';
import { closing, openDialog, type Dialog } from '../../ui/dialog.js';
import { SETTINGS, SHARE } from '../../ui/icons.js';
import { ANALYSE, CALENDAR, DOWNLOAD, HELP, INSTALL, OPEN, STREAK, WATCH } from '../../widgets/icons.js';
import { openHelp } from './help.js';
import './menu.css';

/** False stands for an item that does not apply now. */
type Item = [picture: Icon, label: string, run: () => unknown] | false;

const openFile = (): unknown =>
  loadFeature(import('../../files/open-dialog.js')).then(({ openImportDialog }) => openImportDialog(), reportError);

const saveFile = (record: MineRecord): unknown =>
  loadFeature(import('../../files/save-board.js')).then(({ openSaveDialog }) => openSaveDialog(record), reportError);

function mineItems(board: MineBoard, isPuzzle: boolean): Item[] {
  const { status, paused, odds, autoplay, draft } = board;
  const isLive = !isOver(status) && !paused;
  return [
    isLive && !isPuzzle && [PENCIL, draft ? strings.stopWhatIf : strings.whatIf, () => board.perform('whatIf')],
    isLive && !isPuzzle && [ODDS, odds ? strings.hideOdds : strings.showOdds, () => board.perform('odds')],
    status !== 'won' && !paused && [WHY, strings.whyThisCell, () => board.why()],
    isLive && !isPuzzle && [WATCH, autoplay ? strings.stopWatching : strings.watch, () => (board.autoplay = !autoplay)],
    !paused && [ZOOM_IN, strings.commands.zoomIn, () => board.perform('zoomIn')],
    !paused && [ZOOM_OUT, strings.commands.zoomOut, () => board.perform('zoomOut')],
  ];
}

function renderItems(dialog: Dialog, className: string, items: Item[]): TemplateResult {
  const button = (item: Item): unknown =>
    item ? html`<button @click=${closing(dialog, item[2])}>${icon(item[0])}${item[1]}</button>` : '';
  return html`<div class=${className}>${items.map(button)}</div>`;
}

export function openMenu(board: MineBoard | PegBoard): void {
  const mines = board instanceof MineBoard && board;
  const head = headOf(board as Board);
  const pastime = pastimeOf(head);
  const [isPuzzle, hasDaily] = [pastime === 'puzzles', dailiesOf(today()).includes(pastime)];
  // Listed before the dialog pauses the game.
  const inPlay: Item[] = [
    !isOver(board.status) && [
      board.paused ? PLAY : PAUSE,
      board.paused ? strings.resume : strings.pause,
      () => board.perform('pause'),
    ],
    ...(mines ? mineItems(mines, isPuzzle) : []),
  ];
  const others: Item[] = [
    [HELP, strings.howToPlay, () => openHelp(head.kind, pastime)],
    [SHARE, strings.shareBoard, () => share(board.record)],
    hasDaily && [STREAK, strings.daily[pastime], () => switchTo(dailyRoute(pastime))],
    hasDaily && [CALENDAR, strings.calendar.heading, () => go(calendarRoute(pastime))],
    mines && !isPuzzle && [ANALYSE, strings.analysis.inMenu, () => go('analyse')],
    [OPEN, strings.openHeading, openFile],
    mines && !isPuzzle && [DOWNLOAD, strings.saveFile, () => saveFile(mines.record)],
    [SETTINGS, strings.settingsHeading, () => go('settings')],
    !isInstalled() && [INSTALL, strings.install, install],
  ];
  openDialog(
    strings.more,
    dialog => html`${renderItems(dialog, 'menu-tools', inPlay)}${renderItems(dialog, 'menu', others)}`,
  );
}
