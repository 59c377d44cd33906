import { html, type TemplateResult } from 'lit';
import type { Curve } from '../../mines/review/pace.js';
import { median } from '../../storage/statistics.js';
import type { Summary } from '../../storage/summary.js';
import { dates, formats, strings } from '../locales/index.js';
import './charts.css';

const WIDTH = 300;
const HEIGHT = 100;
const MOST_POINTS = 60;
const CURVE_ROWS = 10;
const MOST_BARS = 12;
const BAR_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

interface Chart {
  title: string;
  kind: 'line' | 'bars';
  path: string;
  /** A dashed line to compare it with, and what that is. */
  rival?: { path: string; note: string };
  /** The labels of the top of the vertical axis, and of both ends of the horizontal one. */
  axes: [top: string, left: string, right: string];
  /** The same figures as a table, headings first. */
  rows: string[][];
}

function renderChart({ title, kind, path, rival, axes, rows: [headings, ...rows] }: Chart): TemplateResult {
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
      <path class="rival" d=${rival?.path ?? ''} />
      <path d=${path} />
    </svg>
    <div><small>${axes[1]}</small><small>${axes[2]}</small></div>
    ${rival && html`<small>${rival.note}</small>`}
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

/** Winning times in the order played. A long history is drawn as the median of each run of games. */
export function renderTrend(wins: Summary[]): TemplateResult {
  const run = Math.ceil(wins.length / MOST_POINTS);
  const points = Array.from({ length: Math.ceil(wins.length / run) }, (_, index) => {
    const games = wins.slice(index * run, (index + 1) * run);
    return { startedAt: games[0].startedAt, timeMs: median(games.map(game => game.timeMs))! };
  });
  const slowest = Math.max(1, ...points.map(game => game.timeMs));
  const line = points.map(
    (game, index) => `${(index / (points.length - 1)) * WIDTH} ${HEIGHT * (1 - game.timeMs / slowest)}`,
  );
  return renderChart({
    title: strings.trend(run),
    kind: 'line',
    path: `M${line.join('L')}`,
    axes: [formats.time(slowest, 1), dates.day(wins[0].startedAt), dates.day(wins.at(-1)!.startedAt)],
    rows: [
      strings.trendColumns,
      ...points.map(game => [dates.dayAndTime(game.startedAt), formats.time(game.timeMs, 1)]),
    ],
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

/** The 3BV solved against time, in a game that took `timeMs` and in the player's `best` other one. */
export function renderCurves(own: Curve, timeMs: number, best?: Curve): TemplateResult {
  const curves = best ? [own, best] : [own];
  const bestMs = best?.at(-1)![0] ?? 0;
  const [endMs, most] = [Math.max(1, timeMs, bestMs), Math.max(1, ...curves.map(curve => curve.at(-1)?.[1] ?? 0))];
  const pathOf = (curve: Curve, untilMs: number): string =>
    `M0 ${HEIGHT}${curve.map(([ms, solved]) => `H${(WIDTH * ms) / endMs}V${HEIGHT * (1 - solved / most)}`).join('')}H${(WIDTH * untilMs) / endMs}`;
  const rowAt = (ms: number): string[] => [
    formats.time(ms, 1),
    ...curves.map(curve => formats.number(curve.findLast(([atMs]) => atMs <= ms)?.[1] ?? 0)),
  ];
  return renderChart({
    title: strings.solvedOverTime,
    kind: 'line',
    path: pathOf(own, timeMs),
    rival: best && { path: pathOf(best, bestMs), note: strings.dashedIsBest(formats.time(bestMs, 1)) },
    axes: [formats.number(most), formats.time(0), formats.time(endMs, 1)],
    rows: [
      strings.curveColumns.slice(0, curves.length + 1),
      ...Array.from({ length: CURVE_ROWS }, (_, index) => rowAt(Math.round((endMs * (index + 1)) / CURVE_ROWS))),
    ],
  });
}
