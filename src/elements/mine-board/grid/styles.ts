import { css } from 'lit';

export const gridStyles = css`
  .frame {
    --lip: inset 0 -2px #0003;
    --rule: none;
  }
  [data-theme='contrast'] {
    --rule: inset 0 0 0 1px #666;
  }
  [data-theme='plain'] {
    --lip: none;
  }
  .stage {
    --wanted: min(80vh, var(--rows) * var(--flagstone-cell-size, clamp(24px, 100cqw / var(--columns), 44px)));
    --columns: var(--width);
    --rows: var(--height);
  }
  @media (orientation: portrait) {
    .turns {
      --columns: min(var(--width), var(--height));
      --rows: max(var(--width), var(--height));
    }
  }
  .probe {
    position: absolute;
    width: var(--flagstone-cell-size, 0);
    height: var(--reserve);
    visibility: hidden;
  }
  .scroller {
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
    --unit: calc(var(--pitch) * 0.56);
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
  /* Hundreds of these must lay out within a frame, so none is positioned, clipped or a container. */
  [role='gridcell'] {
    flex: none;
    width: var(--pitch);
    height: var(--pitch);
    /* The gap is a clear border, so no point between two cells is dead. */
    border: 1px solid transparent;
    border-radius: calc(var(--unit) * 0.28);
    color: var(--on-covered);
    background-color: var(--flagstone-covered-color, var(--covered));
    background-clip: padding-box;
    box-shadow: var(--lip);
  }
  [role='gridcell']:focus {
    scroll-margin: var(--pitch);
  }
  [data-theme='plain'] [role='gridcell'] {
    border: 1px solid #000;
    border-radius: 0;
  }
  [role='gridcell'] * {
    pointer-events: none;
  }
  [role='gridcell'] svg,
  .glyph {
    display: block;
    height: 100%;
    overflow: hidden;
  }
  [role='gridcell'] svg {
    width: 1.3em;
  }
  /* Text for a screen reader only. */
  .mute[role][part],
  span.mute {
    display: block;
    font-size: 1px;
    line-height: 0;
    color: transparent;
  }
  .vast [role='gridcell'] {
    border-radius: 0;
  }
  .vast {
    --lip: none;
  }
  [role='gridcell'] path:first-child {
    fill: var(--solid, currentColor);
    stroke: none;
  }
  [role='gridcell']:focus-visible {
    outline-color: var(--text);
    outline-offset: -3px;
    box-shadow: inset 0 0 0 4px var(--card);
  }
  [role='gridcell']:is([part~='open'], [part~='mine'], [part~='pressed']) {
    color: var(--digit, var(--flagstone-mine-color, var(--mine)));
    background-color: var(--flagstone-open-color, var(--open));
  }
  :is([part~='open'], [part~='mine'], [part~='pressed']):where([role]) {
    box-shadow: var(--rule);
  }
  [part~='flagged'],
  [part~='wrong'] {
    --solid: var(--flagstone-flag-color, var(--flag));
  }
  [part~='flagged'] .glyph {
    color: var(--solid);
  }
  [part~='hit'][role] {
    color: #fff;
    background-color: var(--flagstone-hit-color, var(--hit));
  }
  [data-theme='plain'] [part~='hit'] .glyph {
    color: #000;
  }
  [part~='wrong'][role] {
    color: #fff;
    background-color: var(--flagstone-wrong-color, var(--wrong));
  }
  [part~='wrong'] .glyph {
    text-decoration: line-through 0.15em;
  }
  .n1 {
    --digit: var(--flagstone-digit-1-color, var(--digit-1));
  }
  .n2 {
    --digit: var(--flagstone-digit-2-color, var(--digit-2));
  }
  .n3 {
    --digit: var(--flagstone-digit-3-color, var(--digit-3));
  }
  .n4 {
    --digit: var(--flagstone-digit-4-color, var(--digit-4));
  }
  .n5 {
    --digit: var(--flagstone-digit-5-color, var(--digit-5));
  }
  .n6 {
    --digit: var(--flagstone-digit-6-color, var(--digit-6));
  }
  .n7 {
    --digit: var(--flagstone-digit-7-color, var(--digit-7));
  }
  .n8 {
    --digit: var(--flagstone-digit-8-color, var(--digit-8));
  }
  .ripple {
    animation: ripple 0.16s backwards;
  }
  @keyframes ripple {
    from {
      background-color: var(--flagstone-covered-color, var(--covered));
    }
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
  .won [part~='flagged'] > :is(svg, .glyph) {
    animation: cheer 0.45s 3 ease-in-out;
  }
  @keyframes cheer {
    50% {
      transform: scale(1.3) rotate(-14deg);
    }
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
  @media (forced-colors: active) {
    [role='grid'] {
      forced-color-adjust: none;
      --covered: CanvasText;
      --on-covered: Canvas;
      --open: Canvas;
      --card: Canvas;
      --text: CanvasText;
      --flag: Canvas;
      --safe: Highlight;
      --ring: Highlight;
      --rule: inset 0 0 0 1px GrayText;
    }
    [role='gridcell'][part] {
      --digit: CanvasText;
    }
  }
`;
