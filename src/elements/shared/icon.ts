import { html, type TemplateResult } from 'lit';

/** A line drawing on a 24 by 24 grid, in the text colour. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
