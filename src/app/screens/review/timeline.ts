import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Move } from '../../../core/record.js';
import type { Curve } from '../../../mines/review/pace.js';
import { formats, strings } from '../../locales/index.js';
import { SPEEDS, type Replay } from './replay.js';

/** Marks any closer together than this many to a timeline would hide each other. */
const PLACES = 200;
const LEAST_GRAVE_FIRST = ['lost-click', 'lost-time', 'forced-guess', 'needless-guess', 'provable-mine'];

/** A mark for each of these moves. Of those that fall on one place, only the gravest is drawn. */
export function renderMarks(moves: readonly Move[], marks: [move: number, look: string][]): TemplateResult[] {
  const shareAt = (move: number): number => moves[move][0] / (moves.at(-1)![0] || 1);
  const sorted = marks.toSorted((a, b) => LEAST_GRAVE_FIRST.indexOf(a[1]) - LEAST_GRAVE_FIRST.indexOf(b[1]));
  return Array.from(
    new Map(sorted.map(mark => [Math.floor(PLACES * shareAt(mark[0])), mark])).values(),
    ([move, look]) => html`<i class=${look} .style=${`inset-inline-start:${100 * shareAt(move)}%`}></i>`,
  );
}

/** The 3BV solved against time, in this game and, dashed, in the player's best other one for as long as this lasted. */
export function renderCurves(curves: Curve[], endMs: number): TemplateResult {
  const shown = curves.map(curve => curve.filter(([ms]) => ms <= endMs));
  const most = Math.max(1, ...shown.map(curve => curve.at(-1)?.[1] ?? 0));
  return html`<svg viewBox="0 ${-most} ${endMs || 1} ${most}" preserveAspectRatio="none">
    ${shown.map(curve => svg`<path d="M0 0${curve.map(([ms, solved]) => `H${ms}V${-solved}`).join('')}H${endMs}" />`)}
  </svg>`;
}

/** The slider by time, with `drawn` behind it, and above it the clock and `figures`. */
export function renderTimeline(replay: Replay, total: number, drawn: unknown, figures: string[]): TemplateResult {
  const { atMs, endMs, shown } = replay;
  return html`<p class="playback"><b>${formats.time(atMs, 1)}</b> ${figures.map(each => html`<span>${each}</span>`)}</p>
    <div class="timeline" .style=${`--at:${atMs / (endMs || 1)}`}>
      <div aria-hidden="true">${drawn}</div>
      <input
        type="range"
        step="any"
        max=${endMs}
        .value=${live(String(atMs))}
        aria-label=${strings.timeline}
        aria-valuetext="${formats.time(atMs, 1)}. ${strings.movesShown(shown, total)}"
        @input=${(event: Event) => replay.goToTime(Number((event.target as HTMLInputElement).value))}
      />
    </div>`;
}

export const renderSpeedChoice = (replay: Replay): TemplateResult =>
  html`<select
    aria-label=${strings.speed}
    @change=${(event: Event) => (replay.speed = Number((event.target as HTMLSelectElement).value))}
  >
    ${SPEEDS.map(each => html`<option value=${each} .selected=${each === replay.speed}>${strings.times(each)}</option>`)}
  </select>`;
