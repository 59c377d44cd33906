import { css } from 'lit';

/** The line of a puzzle or of What if. Its height never changes, so the board stays still. */
export const noteStyles = css`
  .notes {
    position: relative;
  }
  [part='note'] {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 3em;
    max-width: 36em;
    margin: auto;
    padding-inline: 8px;
  }
  [part='note'] p {
    flex: 1;
    min-height: 0;
    max-height: 100%;
    overflow: auto;
    font-size: clamp(11px, 3.45cqw, 0.9em);
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
    color: var(--quiet);
  }
  [part='note'] p::before {
    content: none;
  }
  [part='note'] button {
    padding: 0;
  }
  /* In an ordinary game it comes and goes, so it lies over the host's notices, where there are any. */
  .has-notice .passing[part='note'] {
    position: absolute;
    inset: 0;
    height: auto;
    max-width: none;
    justify-content: center;
    background: var(--page);
  }
  .passing[part='note'] p {
    max-width: 30em;
  }
  /* Beside an aside the host's notices are at the foot, which is no place for a puzzle's rule. */
  @media (min-height: 481px) {
    @container (min-width: 56em) {
      .has-aside:has(> .notes > [part='note']:not(.passing)) {
        grid-template:
          'heading .' auto 'problem .' auto 'bar .' auto 'rule note' auto 'stage note' minmax(0, 1fr)
          'controls note' auto 'notice note' auto / minmax(0, 1fr) 20em;
      }
      .has-aside > .notes:has(> [part='note']:not(.passing)) {
        display: contents;
      }
      .has-aside [name='notice'] {
        grid-area: notice;
        display: block;
      }
      .has-aside [part='note']:not(.passing) {
        grid-area: rule;
        width: 100%;
      }
    }
  }
  /* Three sides leave less room, so each has its label under its icon. */
  @container (max-width: 30em) {
    .switch:has(> :nth-child(3)) {
      --flow: column;
      --least: clamp(44px, 16cqw, 66px);
      --sides: 4px;
      --label: clamp(10px, 0.8em, 14px);
    }
    [part='controls']:has(> .switch > :nth-child(3)) > button:not([part~='result-button']) {
      --least: clamp(44px, 13cqw, 54px);
    }
  }
  @media (max-height: 480px) {
    @container (min-width: 480px) {
      [part='note'] {
        height: 5em;
        gap: 2px;
        padding-inline: 4px;
      }
      [part='note'] p {
        font-size: 12px;
      }
      [part='controls'] .switch:has(> :nth-child(3)) {
        margin-inline: 0;
        order: -1;
      }
      [part='controls'] .switch:has(> :nth-child(3)) button {
        min-width: 68px;
      }
    }
  }
`;
