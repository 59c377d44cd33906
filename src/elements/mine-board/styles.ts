import { css } from 'lit';

export const mineStyles = css`
  .frame {
    --covered: var(--slate);
    --on-covered: #fff;
    --open: light-dark(#fffdf8, #182026);
    --safe: light-dark(#1c7a4a, #6fdc9c);
    --hit: #c2281f;
    --wrong: #6b3fa0;
    --mine: var(--text);
    --flag: var(--gold);
    --d1: light-dark(#1b5fbf, #7fb5ff);
    --d2: light-dark(#1f7a3a, #74d68f);
    --d3: light-dark(#c2281f, #ff8a80);
    --d4: light-dark(#5b35b0, #c3a6ff);
    --d5: light-dark(#8f3f10, #f2b078);
    --d6: light-dark(#0b7078, #5fd6dd);
    --d7: var(--text);
    --d8: light-dark(#5d676c, #a3b1b8);
    --lip: inset 0 -2px #0003;
    --rule: none;
  }
  .contrast {
    --covered: #dfe8ec;
    --on-covered: #000;
    --open: #000;
    --flag: #a30000;
    --rule: inset 0 0 0 1px #666;
  }
  .plain {
    --covered: #3f3f3f;
    --open: #9f9f9f;
    --hit: #9f3f3f;
    --wrong: #7f1f7f;
    --mine: #000;
    --flag: #fff;
    --d1: #1f78c8;
    --d2: #ff0000;
    --d3: #33a02c;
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
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  [role='grid'] {
    position: relative;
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
  .plain [role='gridcell'] {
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
  .plain [part~='hit'] .glyph {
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
    --digit: var(--flagstone-digit-1-color, var(--d1));
  }
  .n2 {
    --digit: var(--flagstone-digit-2-color, var(--d2));
  }
  .n3 {
    --digit: var(--flagstone-digit-3-color, var(--d3));
  }
  .n4 {
    --digit: var(--flagstone-digit-4-color, var(--d4));
  }
  .n5 {
    --digit: var(--flagstone-digit-5-color, var(--d5));
  }
  .n6 {
    --digit: var(--flagstone-digit-6-color, var(--d6));
  }
  .n7 {
    --digit: var(--flagstone-digit-7-color, var(--d7));
  }
  .n8 {
    --digit: var(--flagstone-digit-8-color, var(--d8));
  }
  [role='gridcell'][part~='start'] {
    color: var(--card);
    background-color: var(--safe);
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
    border: 6px solid var(--accent);
    border-radius: 50%;
    opacity: 0;
    pointer-events: none;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
    [role='grid'] {
      forced-color-adjust: none;
      --covered: CanvasText;
      --on-covered: Canvas;
      --open: Canvas;
      --card: Canvas;
      --text: CanvasText;
      --flag: Canvas;
      --safe: Highlight;
      --accent: Highlight;
      --rule: inset 0 0 0 1px GrayText;
    }
    [role='gridcell'][part] {
      --digit: CanvasText;
    }
  }
`;
