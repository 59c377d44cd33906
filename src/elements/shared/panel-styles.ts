import { css } from 'lit';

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
    padding-block: 8px;
    padding-inline: 12px 34px;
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
  /* A small screen cannot hold both, and a result or an explanation matters more than the buttons. */
  @media (max-height: 640px) {
    [part='message']:is(.end, .sheet) {
      grid-row-end: controls;
      inset-block-end: 6px;
      min-height: 52px;
    }
  }
  p {
    flex: 1 1 14em;
    margin: 0;
    overflow-wrap: anywhere;
  }
  progress {
    accent-color: var(--ring);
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
    inset-block-start: 0;
    inset-inline-end: 0;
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
  [part='message'].sheet {
    display: block;
    max-height: 60%;
    padding: 10px 12px 0;
  }
  .sheet p::before {
    content: '';
    float: inline-end;
    width: 26px;
    height: 22px;
  }
  .sheet p > b:not([class]) {
    display: block;
  }
  .sheet .label {
    display: table;
  }
  .label {
    margin-block-end: 5px;
    padding: 1px 8px;
    border-radius: calc(var(--round) / 2);
    font-size: 0.9em;
    font-weight: 700;
    background: var(--page);
  }
  /* The way forward stays under the finger, however long the page. */
  .sheet .actions {
    position: sticky;
    inset-block-end: 0;
    flex-wrap: nowrap;
    align-items: center;
    padding-block: 6px 8px;
    background: var(--card);
  }
  .sheet .actions span {
    flex: 1;
    font-size: 0.9em;
    text-align: center;
    color: var(--quiet);
  }
  .sheet .actions button {
    min-width: 64px;
    min-height: 44px;
  }
  .veil button,
  .sheet .actions > button:last-child,
  :not(.sheet) > .actions > button:first-child {
    color: var(--card);
    background: var(--text);
  }
  @media (max-height: 480px) {
    @container (min-width: 480px) {
      :not(.bare) > [part='message'] {
        grid-area: note;
        max-height: 100%;
      }
      /* These need more width than the side has, and reach over the board's end. */
      .layout > [part='message']:is(.sheet, .end) {
        grid-area: note-start / 1 / -1 / -1;
        inset: auto 8px 4px;
        width: min(60%, 30em);
        max-height: calc(100% - 4px);
        margin-inline: auto 0;
        font-size: 0.8em;
      }
      .sheet p > :is(.label, b:not([class])) {
        display: inline;
      }
      .layout.bare > [part='message'].sheet {
        grid-area: stage;
      }
    }
  }
`;
