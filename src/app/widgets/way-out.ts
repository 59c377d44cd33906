import { html, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import { goBack } from '../base/navigation.js';
import { BACK } from './icons.js';
import { strings } from '../locales/index.js';

/** Returns to the screen that led here, or else to the route `otherwise`. */
export const renderWayOut = (otherwise: string): TemplateResult =>
  html`<button class="plain way-out" @click=${() => goBack(otherwise)}>${icon(BACK)}${strings.done}</button>`;
