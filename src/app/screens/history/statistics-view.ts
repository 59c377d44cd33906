import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import type { RuleName } from '../../../pegs/board.js';
import { dailyStreak, levelMarks } from '../../../storage/ranks.js';
import type { Statistics } from '../../../storage/statistics.js';
import type { Progress } from '../../data/progress.js';
import { today } from '../../base/local-time.js';
import { formats, strings } from '../../locales/index.js';
import { describeProgress, groupName } from '../../widgets/group-names.js';
import { calendarRoute } from '../../base/navigation.js';
import { settings } from '../../settings/store.js';
import { renderFigures, type Figure } from '../../widgets/figures.js';
import { CALENDAR } from '../../widgets/icons.js';

interface BestsView {
  chosen: string;
  choose(group: string): void;
  listed: number;
  showAll(): void;
}

export const timeText = (ms?: number, isFine = false): string =>
  ms === undefined ? strings.none : formats.time(ms, Math.max(Number(isFine), settings.timePrecision));

/** The boards that were played last, each with its best. Numbered peg levels are summed up in a line. */
export function renderBests(
  { statistics, achievements, bests }: Progress,
  { chosen, choose, listed, showAll }: BestsView,
): TemplateResult {
  const boards = [...statistics].filter(
    ([, { sample }]) => sample.kind === 'mines' || typeof sample.level !== 'number',
  );
  const row = ([key, { sample, played, won }]: [string, Statistics]): TemplateResult =>
    html`<tr>
      <th scope="row">
        <button class="plain" aria-current=${key === chosen} @click=${() => choose(key === chosen ? '' : key)}>
          ${groupName(sample)}
        </button>
      </th>
      <td>${strings.wonOf(won, played)}</td>
      <td><b>${timeText(bests[key])}</b></td>
    </tr>`;
  const levelsOf = (rules: RuleName): unknown => {
    const levels = levelMarks(achievements, rules);
    return levels.some(Boolean) ? html`<p>${strings.rules[rules]}: ${describeProgress(levels)}</p>` : '';
  };
  const { board, won, best } = strings.figures;
  return html`<section class="card bests">
    <h2>${strings.bestTimes}</h2>
    <table ?hidden=${!boards.length}>
      <tr>
        ${[board, won, best].map(name => html`<th scope="col">${name}</th>`)}
      </tr>
      ${boards.slice(0, listed).map(row)}
    </table>
    ${boards.length > listed ? html`<button @click=${showAll}>${strings.allBoards}</button>` : ''} ${levelsOf('trail')}
    ${levelsOf('tally')}
  </section>`;
}

export const renderMeasuring = ({ left }: { left: number }): unknown =>
  left ? html`<p><small>${strings.measuring(left)}</small></p>` : '';

/** Days in a row, and wins in a row on `board`. */
export function renderStreaks({ achievements }: Progress, board: Statistics | undefined): TemplateResult {
  const { figures } = strings;
  const days: Figure = [strings.streak, strings.days(dailyStreak(achievements, today()))];
  const wins: Figure[] = board
    ? [
        [figures.streak, formats.number(board.streak)],
        [figures.longestStreak, formats.number(board.longestStreak)],
      ]
    : [];
  return html`<section class="card streaks">
    <h2>${strings.streaks}</h2>
    ${renderFigures([days, ...wins])}
    ${board ? html`<p><small>${strings.streakOn(groupName(board.sample))} ${strings.abandonedGames}</small></p>` : ''}
    <a class="button" href="#/${calendarRoute('mines')}">${icon(CALENDAR)}${strings.calendar.heading}</a>
  </section>`;
}
