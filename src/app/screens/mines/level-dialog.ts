import { html } from 'lit';
import { LEVEL_NAMES, levelOf, LEVELS } from '../../../mines/rules/size.js';
import { strings } from '../../locales/index.js';
import { settings } from '../../settings/store.js';
import { menuItem, openDialog } from '../../ui/dialog.js';
import { go } from '../../navigation.js';
import { playChosen } from '../../games/live-games.js';
import { renderSizeForm } from '../../ui/size-form.js';

export function openLevels(): void {
  openDialog(strings.chooseBoard, dialog => {
    const levels = LEVEL_NAMES.map(name =>
      menuItem(
        dialog,
        strings.levels[name],
        () => playChosen('mines', { board: LEVELS[name] }),
        strings.size(LEVELS[name]),
        name === levelOf(settings.board),
      ),
    );
    const custom = renderSizeForm(board => {
      dialog.close();
      void playChosen('mines', { board });
    });
    return html`${levels}${menuItem(dialog, strings.daily.mines, () => go('daily'), strings.sameForAll)}
      <h3>${strings.custom}</h3>
      ${custom}`;
  });
}
