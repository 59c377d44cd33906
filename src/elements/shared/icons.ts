import { html, type TemplateResult } from 'lit';

/** A line drawing on a 24 by 24 grid, in the text colour. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const HINT_ICON = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';
export const PAUSE_ICON = 'M8 5v14m8-14v14';
export const PLAY_ICON = 'M8 5v14l11-7z';
export const RESTART_ICON = 'M19 14a7.5 7.5 0 1 1-1-7l1 1m0-5v5h-5';
