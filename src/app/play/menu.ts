import { html, type TemplateResult } from 'lit';
import type { GameKind } from '../../core/record.js';
import { install } from '../install/install-dialog.js';
import { isInstalled } from '../install/install.js';
import { screenStrings as strings } from '../screen-strings.js';
import { settings } from '../settings/store.js';
import { menuItem, openDialog } from '../shell/dialog.js';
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
  openDialog(
    strings.menu,
    dialog => html`
      ${menuItem(dialog, strings.howToPlay, () => openDialog(strings.howToPlay, () => renderRules(screen.kind)))}
      ${isInstalled() ? '' : menuItem(dialog, strings.install, install)}
    `,
  );
}
