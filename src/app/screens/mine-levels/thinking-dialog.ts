import { html, type TemplateResult } from 'lit';
import { DEAL_NAMES, dealOf, DEALS, settingsFor, type DealName } from '../../../mines/rules/deals.js';
import { GRADES } from '../../../mines/rules/grades.js';
import { mineSettings } from '../../games/kinds.js';
import { settings } from '../../settings/store.js';
import { choiceTile, openDialog, type Dialog } from '../../ui/dialog.js';
import { playMines } from './starting.js';
import { strings } from '../../locales/index.js';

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

/** The way to deal, and the grade, that the next board will have. */
export function describeThinking(): string {
  const { grade } = mineSettings();
  return [strings.deals[dealOf(settings)], grade && strings.grades[grade]].filter(Boolean).join(' · ');
}

/** How hard the thinking is, and whether luck plays a part. */
export function openThinking(isUsual = true): void {
  const [graded, others] = [true, false].map(wanted =>
    DEAL_NAMES.filter(deal => Boolean(DEALS[deal].graded) === wanted),
  );
  openDialog(
    strings.thinking,
    dialog =>
      html`${graded.map(
          deal =>
            html`<h3>${strings.deals[deal]} <small>${strings.aboutDeals[deal]}</small></h3>
              <div class="tiles rows">${dealTiles(dialog, deal, isUsual)}</div>`,
        )}
        <h3>${strings.withGuesses}</h3>
        <div class="tiles rows">${others.map(deal => dealTiles(dialog, deal, isUsual))}</div>`,
  );
}
