import { html, svg, type TemplateResult } from 'lit';
import type { Rating } from '../../../mines/review/rating.js';
import type { AnyRecord } from '../../../storage/kinds.js';
import { formats, strings } from '../../locales/index.js';

/** A time this many times par, or this many times less, is at an end of the scale. */
const REACH = 2.5;

/** The player's time, and a friend's, beside par, which is in the middle. Without a rating it holds its place. */
export function renderParScale({ elapsedMs, timeToBeatMs }: AnyRecord, rating: Rating | undefined): TemplateResult {
  if (!rating) return html`<svg class="par"></svg>`;
  const placeOf = (ms: number): number =>
    50 + 42 * Math.max(-1, Math.min(1, Math.log(ms / rating.parMs) / Math.log(REACH)));
  const [mine, theirs] = [placeOf(elapsedMs), timeToBeatMs && placeOf(timeToBeatMs)];
  const x = `${mine}%`;
  // Too near the player's label there is no room for another.
  const rival =
    theirs &&
    svg`<g class="rival">
    <circle cx="${theirs}%" cy="21.5" r="5" />
    <text x="${theirs}%" y="11">${Math.abs(theirs - mine) > 13 ? formats.time(timeToBeatMs!) : ''}</text>
  </g>`;
  return html`<svg class="par" role="img" aria-label=${strings.par(formats.time(rating.parMs))}>
    <rect y="18" width="100%" height="7" rx="3.5" />
    <rect class="under" y="18" width="50%" height="7" rx="3.5" />
    <line x1="50%" x2="50%" y1="16" y2="27" />
    <text x="50%" y="42">${strings.par(formats.time(rating.parMs))}</text>
    ${rival || ''}
    <g class="you">
      <circle cx=${x} cy="21.5" r="7" />
      <text x=${x} y="11">${strings.race.you}</text>
    </g>
  </svg>`;
}
