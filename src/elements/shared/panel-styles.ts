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
  /* A small screen cannot hold both, and the result matters more than the buttons of a game that is over. */
  @media (max-height: 640px) {
    [part='message'].end {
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
