import { html, type TemplateResult } from 'lit';
import { MOST_STARS } from '../../mines/rules/puzzle-choice.js';
import { icon } from '../../page/icon.js';
import { STAR } from '../../page/icons.js';
import './stars.css';

export const renderStars = (count: number): TemplateResult =>
  html`<span class="stars" aria-hidden="true"
    >${Array.from({ length: MOST_STARS }, (_, index) => html`<i class=${index < count ? 'kept' : ''}>${icon(STAR)}</i>`)}</span
  >`;
