import { html, type TemplateResult } from 'lit';
import { DEAL_NAMES, dealOf, DEALS, settingsFor, type DealName } from '../../../mines/rules/deals.js';
import { GRADES } from '../../../mines/rules/grades.js';
import { LEVEL_NAMES, levelOf, LEVELS } from '../../../mines/rules/size.js';
import { playChosen } from '../../games/live-games.js';
import { usualGrade } from '../../games/usual-games.js';
import { strings } from '../../locales/index.js';
import { go } from '../../navigation.js';
import { settings } from '../../settings/store.js';
import { menuItem, openDialog, type Dialog } from '../../ui/dialog.js';
import { renderSizeForm } from '../../ui/size-form.js';

/** A way to deal is one choice, or one for each grade that it has. Each starts a game of the present size. */
function renderDeal(dialog: Dialog, deal: DealName): TemplateResult[] {
  const isCurrent = deal === dealOf(settings);
  if (!DEALS[deal].graded)
    return [
      menuItem(
        dialog,
        strings.deals[deal],
        () => playChosen('mines', settingsFor(deal)),
        strings.aboutDeals[deal],
        isCurrent,
      ),
    ];
  return [
    html`<h3>${strings.deals[deal]}</h3>
      <small>${strings.aboutDeals[deal]}</small>`,
    ...(['any', ...GRADES] as const).map(grade =>
      menuItem(
        dialog,
        strings.grades[grade],
        () => playChosen('mines', { ...settingsFor(deal), grade }),
        strings.aboutGrades[grade],
        isCurrent && grade === (usualGrade() ?? 'any'),
      ),
    ),
    html`<h3>${strings.withGuesses}</h3>`,
  ];
}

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
      ${DEAL_NAMES.map(deal => renderDeal(dialog, deal))}
      <h3>${strings.custom}</h3>
      ${custom}`;
  });
}
