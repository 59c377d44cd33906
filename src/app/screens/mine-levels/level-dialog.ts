import { html } from 'lit';
import { LEVEL_NAMES, levelOf, LEVELS } from '../../../mines/rules/size.js';
import { goToGame } from '../../base/navigation.js';
import { settings } from '../../settings/store.js';
import { choiceTile, openDialog } from '../../ui/dialog.js';
import { renderSizeForm } from '../../widgets/size-form.js';
import { playFitted, playMines } from './starting.js';
import { describeThinking, openThinking } from './thinking-dialog.js';
import { strings } from '../../locales/index.js';

/** `isUsual` is false while a daily or another given board is being played, which is of no level. */
export function openLevels(isUsual = true): void {
  openDialog(strings.chooseBoard, dialog => {
    const levels = LEVEL_NAMES.map(name =>
      choiceTile(
        dialog,
        strings.levels[name],
        () => playMines({ board: LEVELS[name] }),
        strings.size(LEVELS[name]),
        isUsual && name === levelOf(settings.board),
      ),
    );
    const custom = renderSizeForm(board => {
      dialog.close();
      void playMines({ board });
    });
    return html`<div class="tiles">
        ${levels} ${choiceTile(dialog, strings.fitMyScreen, playFitted, strings.largeCells)}
        ${choiceTile(dialog, strings.daily.mines, () => goToGame('mines', 'daily'), strings.sameForAll)}
      </div>
      <div class="tiles rows">
        ${choiceTile(dialog, strings.thinking, () => openThinking(isUsual), describeThinking())}
      </div>
      <h3>${strings.custom}</h3>
      ${custom}`;
  });
}
