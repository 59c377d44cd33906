import { css } from 'lit';

export const gridStyles = css`
  .stage {
    --across: calc(100cqw / var(--columns));
    /* As pitchFor has it: whole down to 17px, and below that 24px. */
    --natural: min(44px, clamp(var(--across), (17px - var(--across)) * 999, 24px));
    --wanted: min(var(--tallest, 80vh), var(--rows) * var(--flagstone-cell-size, var(--natural)));
    --columns: var(--width);
    --rows: var(--height);
  }
  @media (orientation: portrait) {
    .turns {
      --columns: min(var(--width), var(--height));
      --rows: max(var(--width), var(--height));
    }
  }
  .waits {
    visibility: hidden;
  }
  .probe {
    position: absolute;
    width: var(--flagstone-cell-size, 0);
    /* A stage that has grown for its panel has no more and no less room than it asked for, and keeps all of the growth. */
    --spare: (100% - var(--wanted) - var(--panel, 0px));
    height: max(var(--reserve), var(--panel, 0px) - var(--strictly, 99) * max(var(--spare), -1 * var(--spare)));
    visibility: hidden;
  }
  .scroller {
    /* A panel's height stops here, or each change to it would have every cell styled again. */
    --panel: 0;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(max-content, 1fr) / minmax(max-content, 1fr);
    overflow: hidden;
    overflow-anchor: none;
    outline: 0;
    /* The browser pans; pinches and double taps are the board's. */
    touch-action: pan-x pan-y;
  }
  .pans {
    overflow: auto;
    /* Up and down, the page takes over where the board ends. Sideways, that would be the browser's Back gesture. */
    overscroll-behavior-x: contain;
    scrollbar-width: thin;
  }
  [role='grid'] {
    position: relative;
    isolation: isolate;
    margin: auto;
  }
  [role='grid'],
  .loupe {
    --unit: max(var(--pitch) * 0.56, min(12px, var(--pitch) * 0.72));
    border-radius: min(var(--round), var(--pitch) * 0.2);
    background: var(--flagstone-open-color, var(--open));
    font-size: var(--unit);
    font-weight: 700;
    line-height: calc(var(--pitch) - 2px);
    text-align: center;
    white-space: nowrap;
    cursor: default;
  }
  [role='row'] {
    position: absolute;
    height: var(--pitch);
    display: flex;
    contain: size layout style;
  }
  /* Wider than a fingertip, for phones that cannot vibrate. */
  .halo {
    position: absolute;
    width: 120px;
    height: 120px;
    margin: -60px;
    border: 6px solid var(--ring);
    border-radius: 50%;
    opacity: 0;
    pointer-events: none;
  }
  .loupe {
    position: absolute;
    z-index: 3;
    display: grid;
    grid: auto-flow var(--pitch) / repeat(3, var(--pitch));
    padding: 4px;
    box-shadow:
      0 0 0 1px var(--quiet),
      0 4px 14px #0006;
    pointer-events: none;
  }
  .loupe > :nth-child(5) {
    z-index: 1;
    outline: 3px solid var(--ring);
    outline-offset: -1px;
  }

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
  /* The cursor's row is always up to date, and its ring must not be hidden by a preview. */
  [role='row']:focus-within {
    z-index: 1;
  }
  .preview {
    position: absolute;
    margin: 0;
    stroke: none;
    pointer-events: none;
  }
`;
