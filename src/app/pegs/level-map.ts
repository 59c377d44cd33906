import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import { RULE_NAMES, type RuleName } from '../../pegs/board.js';
import { DIFFICULTIES, LEVEL_COUNT, type PegSettings } from '../../pegs/record.js';
import { readHistory } from '../../storage/history.js';
import { levelProgress, statisticsOf, type Statistics } from '../../storage/statistics.js';
import { screenStrings } from '../screen-strings.js';
import { database, orElse, writesDone } from '../shell/database.js';
import { menuItem, openDialog, type Dialog } from '../shell/dialog.js';
import { go } from '../shell/routes.js';
import { strings } from '../strings.js';

export function describeProgress(levels: (Statistics | undefined)[]): string {
  return screenStrings.progress(
    levels.filter(level => level?.won).length,
    levels.filter(level => level?.best).length,
    LEVEL_COUNT,
  );
}

/** Every level is open from the start. Progress is read from the history, so a backup carries it too. */
export async function openLevelMap(current: PegSettings, play: (settings: PegSettings) => void): Promise<void> {
  await writesDone();
  const statistics = statisticsOf((await orElse(readHistory(database), undefined))?.games ?? []);
  let rules: RuleName = current.rules;

  const renderLevels = (dialog: Dialog): TemplateResult => {
    const levels = levelProgress(statistics, rules);
    const start = (level: PegSettings['level']) => () => {
      dialog.close();
      play({ rules, level });
    };
    const tile = (progress: Statistics | undefined, index: number): TemplateResult => {
      const best = progress?.best ? formatTime(progress.best.timeMs) : '';
      const isCurrent = rules === current.rules && index + 1 === current.level;
      return html`<button class=${progress?.won ? 'solved' : ''} aria-current=${isCurrent} @click=${start(index + 1)}>
        <span class="unseen">${screenStrings.levelState(index + 1, Boolean(progress?.won), best)}</span>
        <span aria-hidden="true">${index + 1} <small>${best ? `★ ${best}` : progress?.won ? '✓' : ''}</small></span>
      </button>`;
    };
    return html`<p><small>${describeProgress(levels)}</small></p>
      <div class="levels">${levels.map(tile)}</div>
      <h3>${screenStrings.endless}</h3>
      <div class="tabs">
        ${DIFFICULTIES.map(level => html`<button @click=${start(level)}>${strings.difficulties[level]}</button>`)}
      </div>`;
  };

  openDialog(screenStrings.choosePuzzle, dialog => {
    const tab = (name: RuleName): TemplateResult => {
      const choose = (): void => {
        rules = name;
        dialog.redraw();
      };
      return html`<button aria-pressed=${name === rules} @click=${choose}>${strings.rules[name]}</button>`;
    };
    return html`<div class="tabs">${RULE_NAMES.map(tab)}</div>
      <p>${screenStrings.aboutRules[rules]}</p>
      ${rules === 'classic' ? '' : renderLevels(dialog)}
      ${rules === 'tally' ? '' : menuItem(dialog, screenStrings.plainCross, () => play({ rules, start: 'choose' }), screenStrings.youChoose)}
      ${menuItem(dialog, screenStrings.daily.pegs, () => go('daily/pegs'), screenStrings.sameForAll)}`;
  });
}
