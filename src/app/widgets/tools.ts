import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import type { Icon } from '../../page/svg.js';

/** One that is not live keeps the focus, so that the keys go on working. */
export const renderTool = (
  picture: Icon,
  label: string,
  run: () => unknown,
  isLive = true,
  { pressed, repeats }: { pressed?: boolean; repeats?: boolean } = {},
): TemplateResult =>
  html`<button
    class="tool"
    ?data-repeats=${repeats}
    aria-disabled=${!isLive}
    aria-pressed=${pressed ?? nothing}
    @click=${() => isLive && run()}
  >
    ${icon(picture)}${label}
  </button>`;

export const renderBarButton = (picture: Icon, label: string, run: () => unknown): TemplateResult =>
  html`<button class="plain" aria-label=${label} title=${label} @click=${run}>${icon(picture)}</button>`;
