import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { Statistics } from '../../storage/statistics.js';
import { screenStrings as strings } from '../screen-strings.js';
import { settings } from '../settings/store.js';
import { renderSpread, renderTrend } from './charts.js';
import { renderFigures } from './figures.js';

export function renderStatistics({
  played,
  won,
  streak,
  longestStreak,
  best,
  medianMs,
  timed,
}: Statistics): TemplateResult {
  const time = (ms?: number): string => (ms === undefined ? strings.none : formatTime(ms, settings.timePrecision));
  const { figures, number } = strings;
  return html`${renderFigures([
      [figures.played, number(played)],
      [figures.won, `${number(won)} (${strings.percent(won / played)})`],
      [figures.streak, number(streak)],
      [figures.longestStreak, number(longestStreak)],
      [figures.best, time(best?.timeMs)],
      [figures.median, time(medianMs)],
    ])}
    ${timed.length > 1 ? [renderTrend(timed), renderSpread(timed)] : html`<p>${strings.noCharts}</p>`}
    <small>${strings.whatCounts}</small>`;
}
