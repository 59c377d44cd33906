import { html, type TemplateResult } from 'lit';
import type { GameKind } from '../../core/record.js';
import { isOver } from '../../core/session.js';
import { openImportDialog } from '../files/open.js';
import { openSaveDialog } from '../files/save.js';
import { install } from '../install/install-dialog.js';
import { isInstalled } from '../install/install.js';
import { MinesScreen } from '../mines/mines-screen.js';
import { screenStrings as strings } from '../screen-strings.js';
import { settings } from '../settings/store.js';
import { share } from '../share/share.js';
import { menuItem, openDialog } from '../shell/dialog.js';
import { go } from '../shell/routes.js';
import type { GameScreen } from './game-screen.js';

function renderRules(kind: GameKind): TemplateResult {
  const restart = settings.restartKey ? [[settings.restartKey.toUpperCase(), strings.restartKeyUse]] : [];
  const keys = [...strings.keys[kind], ...strings.keys.both].filter(
    ([key]) => key.toLowerCase() !== settings.restartKey,
  );
  return html`${strings.howTo[kind].map(rule => html`<p>${rule}</p>`)}
    <h3>${strings.keysHeading}</h3>
    <dl class="keys">
      ${[...keys, ...restart].map(
        ([key, use]) =>
          html`<dt>${key}</dt>
            <dd>${use}</dd>`,
      )}
    </dl>`;
}

export function openMenu(screen: GameScreen): void {
  const mines = screen instanceof MinesScreen ? screen.board : undefined;
  const items: ([string, () => unknown] | false | undefined)[] = [
    [strings.howToPlay, () => openDialog(strings.howToPlay, () => renderRules(screen.kind))],
    [strings.daily[screen.kind], () => go(mines ? 'daily' : 'daily/pegs')],
    mines &&
      !isOver(mines.status) && [
        mines.autoplay ? strings.stopWatching : strings.watch,
        () => (mines.autoplay = !mines.autoplay),
      ],
    [strings.shareBoard, () => share(screen.board.record)],
    [strings.openHeading, openImportDialog],
    mines && [strings.saveFile, () => openSaveDialog(mines.record)],
    !isInstalled() && [strings.install, install],
  ];
  openDialog(strings.menu, dialog => html`${items.map(item => (item ? menuItem(dialog, ...item) : ''))}`);
}
