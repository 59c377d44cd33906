import { css } from 'lit';

export const mineCompanionStyles = css`
  /* A board cut off along a row's edge would otherwise look whole. */
  .stage::after {
    content: '';
    position: absolute;
    inset: 0;
    pointer-events: none;
    background: var(--below, none), var(--beside, none);
  }
  .stage[data-goes-on$='true']::after {
    --below: linear-gradient(to top, var(--page), transparent 18px);
  }
  .stage[data-goes-on^='true']::after {
    --beside: linear-gradient(to left, var(--page), transparent 18px);
  }
  [role='grid'] {
    isolation: isolate;
  }
  /* The cursor's row is always up to date, and its ring must not be hidden by a sketch. */
  [role='row']:focus-within {
    z-index: 1;
  }
  .sketch {
    position: absolute;
    margin: 0;
    stroke: none;
    pointer-events: none;
  }
  [part~='odds'] .glyph {
    font-size: 0.72em !important;
  }
  [role='gridcell'][part~='safe'] {
    color: var(--card);
    background-color: var(--safe);
    --solid: var(--card);
  }
  [part~='mined'] {
    --solid: var(--flag);
  }
  [part~='known'] svg {
    opacity: 0.75;
  }
  [part~='clue'],
  [part~='guess'] {
    outline: max(2px, var(--unit) * 0.14) solid var(--accent);
    outline-offset: min(-2px, var(--unit) * -0.14);
  }
  [part~='guess'] {
    outline-color: var(--flag);
  }
  [role='gridcell'][part~='clue']:focus-visible {
    box-shadow: inset 0 0 0 5px var(--accent);
  }
  [part~='area']:not(:focus-visible) {
    outline: 2px dashed var(--flag);
    outline-offset: calc(var(--unit) * -0.28);
  }
  [role='gridcell'][part~='next'] {
    position: relative;
    outline: max(2px, var(--unit) * 0.16) solid var(--text);
    outline-offset: -1px;
    box-shadow: inset 0 0 0 3px var(--page);
  }
  .won [part~='flagged'] > :is(svg, .glyph) {
    animation: cheer 0.45s 3 ease-in-out;
  }
  @keyframes cheer {
    50% {
      transform: scale(1.3) rotate(-14deg);
    }
  }
`;
