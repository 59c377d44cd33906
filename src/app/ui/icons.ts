import { html, type TemplateResult } from 'lit';

/** Line drawings on a 24 by 24 grid. */
const PATHS = { more: 'M5 12h0m7 0h0m7 0h0', swap: 'M4 8h15l-4-4m5 12H5l4 4' };

export const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
