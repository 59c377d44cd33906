import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/clock.js';
import type { Statistics } from '../../../storage/statistics.js';
import { formats, strings } from '../../locales/index.js';
import { settings } from '../../settings/store.js';
import { renderSpread, renderTrend } from '../../ui/charts.js';
import { renderFigures } from '../../ui/figures.js';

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
  const [{ figures }, { number }] = [strings, formats];
  return html`${renderFigures([
      [figures.played, number(played)],
      [figures.won, `${number(won)} (${formats.percent(won / played)})`],
      [figures.streak, number(streak)],
      [figures.longestStreak, number(longestStreak)],
      [figures.best, time(best?.timeMs)],
      [figures.median, time(medianMs)],
    ])}
    <small>${strings.abandonedGames}</small>
    ${timed.length > 1 ? [renderTrend(timed), renderSpread(timed)] : html`<p>${strings.noCharts}</p>`}
    <small>${strings.whatCounts}</small>`;
}
