import { html, type TemplateResult } from 'lit';
import { median } from '../../storage/statistics.js';
import type { Summary } from '../../storage/summary.js';
import { dates, formats, strings } from '../locales/index.js';
import './charts.css';

const WIDTH = 300;
const HEIGHT = 100;
const MOST_POINTS = 60;
const MOST_BARS = 12;
const BAR_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

interface Chart {
  title: string;
  kind: 'line' | 'bars';
  path: string;
  /** The labels of the top of the vertical axis, and of both ends of the horizontal one. */
  axes: [top: string, left: string, right: string];
  /** The label of the foot of the vertical axis, where that is not nought. */
  foot?: string;
  /** The same figures as a table, headings first. */
  rows: string[][];
}

function renderChart({ title, kind, path, axes, foot, rows: [headings, ...rows] }: Chart): TemplateResult {
  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <small>${axes[0]}</small>
    <svg
      class=${kind}
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      preserveAspectRatio="none"
      role="img"
      aria-label=${strings.chartSummary(title, ...axes)}
    >
      <path d=${path} />
    </svg>
    <small>${foot}</small>
    <div><small>${axes[1]}</small><small>${axes[2]}</small></div>
    <details>
      <summary>${strings.asTable}</summary>
      <table>
        <tr>
          ${headings.map(heading => html`<th scope="col">${heading}</th>`)}
        </tr>
        ${rows.map(
          row =>
            html`<tr>
              ${row.map(cell => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </table>
    </details>
  </figure>`;
}

export const TRENDS = ['time', 'speed', 'efficiency'] as const;
export type Trend = (typeof TRENDS)[number];

const TEXT_OF: Record<Trend, (value: number) => string> = {
  time: ms => formats.time(Math.round(ms), 1),
  speed: value => formats.decimal(value),
  efficiency: value => formats.percent(value),
};

/** A measure of wins, in the order played, between its least and its most. A long history is drawn as the median of each run of games. */
export function renderTrend(wins: { startedAt: number; value: number }[], trend: Trend): TemplateResult {
  const run = Math.ceil(wins.length / MOST_POINTS);
  const points = Array.from({ length: Math.ceil(wins.length / run) }, (_, index) => {
    const games = wins.slice(index * run, (index + 1) * run);
    // A median is a whole number.
    return { startedAt: games[0].startedAt, value: median(games.map(({ value }) => 1000 * value))! / 1000 };
  });
  const [least, most] = [Math.min, Math.max].map(end => end(...points.map(({ value }) => value)));
  const line = points.map(
    ({ value }, index) =>
      `${(index / (points.length - 1)) * WIDTH} ${HEIGHT * (most > least ? (most - value) / (most - least) : 0.5)}`,
  );
  const [name, textOf] = [strings.measures[trend], TEXT_OF[trend]];
  return renderChart({
    title: run > 1 ? strings.across.medianOf(name, run) : name,
    kind: 'line',
    path: `M${line.join('L')}`,
    axes: [textOf(most), dates.day(wins[0].startedAt), dates.day(wins.at(-1)!.startedAt)],
    foot: textOf(least),
    rows: [[strings.date, name], ...points.map(game => [dates.dayAndTime(game.startedAt), textOf(game.value)])],
  });
}

/** How many wins fall in each span of time. The slowest few share the last bar, so that they do not flatten the rest. */
export function renderSpread(wins: Summary[]): TemplateResult {
  const times = Float64Array.from(wins, game => game.timeMs).sort();
  const usualMs = times[Math.ceil((times.length - 1) * 0.95)];
  const stepMs =
    1000 * (BAR_SECONDS.find(seconds => usualMs - times[0] < (MOST_BARS - 1) * seconds * 1000) ?? BAR_SECONDS.at(-1)!);
  const firstMs = times[0] - (times[0] % stepMs);
  const counts = Array<number>(Math.min(MOST_BARS, Math.floor((times.at(-1)! - firstMs) / stepMs) + 1)).fill(0);
  for (const time of times) counts[Math.min(counts.length - 1, Math.floor((time - firstMs) / stepMs))]++;
  const tallest = Math.max(...counts);
  const width = WIDTH / counts.length;
  const endMs = Math.max(firstMs + counts.length * stepMs, times.at(-1)!);
  const edge = (bar: number): string => formats.time(bar < counts.length ? firstMs + bar * stepMs : endMs);
  return renderChart({
    title: strings.spread,
    kind: 'bars',
    path: counts
      .map((count, bar) => `M${bar * width + 1} ${HEIGHT}v${(-HEIGHT * count) / tallest}h${width - 2}V${HEIGHT}z`)
      .join(''),
    axes: [strings.wins(tallest), edge(0), edge(counts.length)],
    rows: [
      strings.spreadColumns,
      ...counts.map((count, bar) => [`${edge(bar)} – ${edge(bar + 1)}`, formats.number(count)]),
    ],
  });
}
