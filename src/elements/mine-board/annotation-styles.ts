import { css } from 'lit';

export const annotationStyles = css`
  [role='gridcell'][part~='start'] {
    color: var(--card);
    background-color: var(--safe);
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
    outline: max(2px, var(--unit) * 0.14) solid var(--ring);
    outline-offset: min(-2px, var(--unit) * -0.14);
  }
  [part~='guess'] {
    outline-color: var(--flag);
  }
  [role='gridcell'][part~='clue']:focus-visible {
    box-shadow: inset 0 0 0 5px var(--ring);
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
`;
