import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ReviewedMove } from '../../../mines/review/review.js';
import { formats, strings } from '../../locales/index.js';
import { SPEEDS, type Replay } from './replay.js';
import { isGuess } from './verdicts.js';

/** Marks any closer together than this many to a timeline would hide each other. */
const PLACES = 200;
const LEAST_GRAVE_FIRST = ['forced-guess', 'needless-guess', 'provable-mine'];

/** A mark for each move that was not certain. Of those that fall on one place, only the gravest is drawn. */
export function renderMarks(moves: ReviewedMove[]): TemplateResult[] {
  const shareAt = (index: number): number => moves[index].atMs / (moves.at(-1)!.atMs || 1);
  const gravity = (index: number): number => LEAST_GRAVE_FIRST.indexOf(moves[index].verdict!);
  const byPlace = new Map<number, number>();
  moves.forEach((move, index) => {
    const place = Math.floor(PLACES * shareAt(index));
    if (isGuess(move) && (!byPlace.has(place) || gravity(index) > gravity(byPlace.get(place)!)))
      byPlace.set(place, index);
  });
  return Array.from(
    byPlace.values(),
    index => html`<i class=${moves[index].verdict!} .style=${`inset-inline-start:${100 * shareAt(index)}%`}></i>`,
  );
}

/** The slider by time, its clock, and the speed of play. `marks` lie along the slider. */
export function renderTimeline(replay: Replay, total: number, marks: unknown, more: unknown): TemplateResult {
  const { atMs, endMs, shown, speed } = replay;
  const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);
  return html`<div class="timeline">
      <div aria-hidden="true">${marks}</div>
      <input
        type="range"
        step="any"
        max=${endMs}
        .value=${live(String(atMs))}
        aria-label=${strings.timeline}
        aria-valuetext="${formats.time(atMs, 1)}. ${strings.movesShown(shown, total)}"
        @input=${(event: Event) => replay.goToTime(valueOf(event))}
      />
    </div>
    <div class="playback">
      <b>${formats.time(atMs, 1)}</b>
      <select aria-label=${strings.speed} @change=${(event: Event) => (replay.speed = valueOf(event))}>
        ${SPEEDS.map(each => html`<option value=${each} .selected=${each === speed}>${strings.times(each)}</option>`)}
      </select>
      ${more}
    </div>`;
}
