import { html } from 'lit';
import { LEVEL_NAMES, levelOf, LEVELS } from '../../mines/rules/size.js';
import { screenStrings } from '../screen-strings.js';
import { settings } from '../settings/store.js';
import { menuItem, openDialog } from '../shell/dialog.js';
import { go } from '../shell/routes.js';
import { strings } from '../strings.js';
import type { MinesScreen } from './mines-screen.js';
import { renderSizeForm } from './size-form.js';

export function openLevels(screen: MinesScreen): void {
  openDialog(screenStrings.chooseBoard, dialog => {
    const levels = LEVEL_NAMES.map(name =>
      menuItem(
        dialog,
        strings.levels[name],
        () => screen.play({ board: LEVELS[name] }),
        strings.size(LEVELS[name]),
        name === levelOf(settings.board),
      ),
    );
    const custom = renderSizeForm(board => {
      dialog.close();
      screen.play({ board });
    });
    return html`${levels}${menuItem(dialog, screenStrings.daily.mines, () => go('daily'), screenStrings.sameForAll)}
      <h3>${screenStrings.custom}</h3>
      ${custom}`;
  });
}
