import { css, html, nothing, type TemplateResult } from 'lit';
import type { Action } from './controls.js';
import { icon } from './icons.js';

/** What the panel at the foot of a board says: a hint, the result, progress or a failure. */
export interface Message {
  title?: string;
  text?: string;
  actions?: Action[];
  /** 0 to 1. */
  progress?: number;
  alert?: boolean;
  /** The result of the game, beside which a host may add its own content. */
  end?: boolean;
}

export function renderPanel(message: Message, high: boolean, close: Action): TemplateResult {
  const { title, text, actions = [], progress } = message;
  return html`<div part="message" class=${high ? 'high' : message.end ? 'end' : ''}>
    <p role=${message.alert ? 'alert' : nothing}>${title ? html`<b>${title}</b> ` : ''}${text}</p>
    ${progress === undefined ? '' : html`<progress aria-label=${title!} value=${progress}></progress>`}
    <div class="actions">
      ${actions.map(({ label, run }) => html`<button part="button action" @click=${() => run()}>${label}</button>`)}
      ${message.end ? html`<slot name="end"></slot>` : ''}
    </div>
    <button class="close" tabindex="-1" aria-label=${close.label} @click=${close.run}>
      ${icon('M7 7l10 10m0-10L7 17')}
    </button>
  </div>`;
}

/** Lies over a paused board, whose cells are blank anyway. */
export function renderVeil(title: string, resume?: Action): TemplateResult {
  return html`<div class="veil">
    <b>${title}</b>
    ${resume && html`<button part="button" @click=${resume.run}>${resume.label}</button>`}
  </div>`;
}

/** The panel lies over the board's stage, so that it never resizes or shifts the board. */
export const panelStyles = css`
  [part='message'] {
    grid-area: stage;
    position: absolute;
    z-index: 2;
    display: flex;
    color: var(--text);
    inset: auto 8px 2px;
    max-width: 38em;
    max-height: 70%;
    overflow: auto;
    margin: auto;
    padding: 8px 34px 8px 12px;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    font-size: 0.9em;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    background: var(--card);
    box-shadow: 0 1px 8px #0003;
  }
  [part='message'].high {
    inset: 2px 8px auto;
  }
  /* A small screen cannot hold both, and the result matters more than the buttons of a game that is over. */
  @media (max-height: 640px) {
    [part='message'].end {
      grid-row-end: controls;
      bottom: 6px;
      min-height: 52px;
    }
  }
  p {
    flex: 1 1 14em;
    margin: 0;
    overflow-wrap: anywhere;
  }
  progress {
    accent-color: var(--accent);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .actions button {
    min-height: 38px;
    padding: 0 min(14px, 3cqw);
    background: var(--page);
  }
  .close {
    position: absolute;
    inset: 0 0 auto auto;
    padding: 0 8px;
    min-height: 38px;
    border: 0;
    background: none;
  }
  .veil {
    grid-area: stage;
    position: absolute;
    display: flex;
    inset: 0;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    background: var(--page);
  }
  .veil button,
  .actions > button:first-child {
    color: var(--card);
    background: var(--text);
  }
  @media (max-height: 480px) {
    @container (min-width: 480px) {
      :not(.bare) > [part='message'] {
        grid-area: note;
        max-height: 100%;
      }
    }
  }
`;
