import { html, type TemplateResult } from 'lit';
import { DEAL_NAMES, dealOf, DEALS, settingsFor, type DealName } from '../../../mines/rules/deals.js';
import { GRADES } from '../../../mines/rules/grades.js';
import { LEVEL_NAMES, levelOf, LEVELS } from '../../../mines/rules/size.js';
import { strings } from './en.js';
import { goToGame } from '../../base/navigation.js';
import { settings } from '../../settings/store.js';
import { choiceTile, openDialog, type Dialog } from '../../ui/dialog.js';
import { renderSizeForm } from '../../widgets/size-form.js';
import { playFitted, playMines } from './starting.js';

/** A way to deal is one choice, or one for each grade that it has. Each plays a game of the present size. */
function dealTiles(dialog: Dialog, deal: DealName, isUsual: boolean): TemplateResult[] {
  const isCurrent = isUsual && deal === dealOf(settings);
  if (!DEALS[deal].graded)
    return [
      choiceTile(dialog, strings.deals[deal], () => playMines(settingsFor(deal)), strings.aboutDeals[deal], isCurrent),
    ];
  const grades = [...(settings.grade === 'starter' ? (['starter'] as const) : []), 'any' as const, ...GRADES];
  return grades.map(grade =>
    choiceTile(
      dialog,
      strings.grades[grade],
      () => playMines({ ...settingsFor(deal), grade }),
      strings.aboutGrades[grade],
      isCurrent && grade === settings.grade,
    ),
  );
}

/** `isUsual` is false while a daily or another given board is being played, which is of no level. */
export function openLevels(isUsual = true): void {
  const [graded, others] = [true, false].map(wanted =>
    DEAL_NAMES.filter(deal => Boolean(DEALS[deal].graded) === wanted),
  );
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
      <h3>${strings.custom}</h3>
      ${custom}
      ${graded.map(
        deal =>
          html`<h3>${strings.deals[deal]} <small>${strings.aboutDeals[deal]}</small></h3>
            <div class="tiles rows">${dealTiles(dialog, deal, isUsual)}</div>`,
      )}
      <h3>${strings.withGuesses}</h3>
      <div class="tiles rows">${others.map(deal => dealTiles(dialog, deal, isUsual))}</div>`;
  });
}
