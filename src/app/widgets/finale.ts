import { html, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import { RESULT } from '../../page/icons.js';
import './finale.css';
import { strings } from '../locales/index.js';

/** For the last level of a set, and for the level that completes it. `solved` is the progress in a line. */
export const renderFinale = (name: string, isComplete: boolean, solved: string): TemplateResult =>
  html`<div class="finale" role="status">
    ${icon(RESULT)}<span><b>${isComplete ? strings.allSolved(name) : strings.lastSolved(name)}</b> ${solved}</span>
  </div>`;
