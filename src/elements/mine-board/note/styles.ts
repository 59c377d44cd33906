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
  /* Three sides leave less room, so each has its label under its icon. */
  @container (max-width: 30em) {
    .switch:has(> :nth-child(3)) {
      --flow: column;
      --least: clamp(44px, 17cqw, 66px);
      --sides: 5px;
      --label: clamp(10px, 0.85em, 14px);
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
