import { css } from 'lit';

export const cellStyles = css`
  .frame {
    --rule: #8882;
  }
  [data-theme='contrast'] {
    --rule: #666;
  }
  /* Hundreds of these must lay out within a frame, so none is positioned, clipped or a container. */
  [role='gridcell'] {
    flex: none;
    width: var(--pitch);
    height: var(--pitch);
    /* The gap is a clear border, so no point between two cells is dead. */
    border: 1px solid transparent;
    border-radius: calc(var(--pitch) * 0.2);
    color: var(--on-covered);
    background-color: var(--flagstone-covered-color, var(--covered));
    background-clip: padding-box;
  }
  /* A stone's tone, its lit edge and its shaded one are a glaze over its colour, so they suit any colour. */
  .stone0,
  .stone1,
  .stone2,
  .stone3 {
    background-image: var(--glaze, linear-gradient(#fff3 1px, var(--tone-glaze) 0 calc(100% - 2px), #0003 0));
    --tone-glaze: #0000;
  }
  .stone1 {
    --tone-glaze: #ffffff0b;
    --wait: 0.1s;
  }
  .stone2 {
    --tone-glaze: #0000000d;
    --wait: 0.2s;
  }
  .stone3 {
    --tone-glaze: #80c07010;
    --wait: 0.3s;
  }
  [part~='flagged'] {
    --tone-glaze: #00081055;
  }
  .vast,
  [data-theme='plain'],
  [data-theme='classic'],
  [data-theme='contrast'] {
    --glaze: none;
  }
  :is([data-theme='auto'], [data-theme='light'], [data-theme='dark']) .vast [part~='flagged'] {
    --tint: #00081055;
    --glaze: linear-gradient(var(--tint), var(--tint));
  }
  [role='gridcell']:focus {
    scroll-margin: var(--pitch);
  }
  [data-theme='plain'] [role='gridcell'][part] {
    border: 1px solid #000;
    border-radius: 0;
  }
  [data-theme='classic'] [role='gridcell'] {
    --rule: #888;
    border-radius: 0;
  }
  [data-theme='classic'] :is([part~='covered'], [part~='flagged']):not([part~='pressed']) {
    border-color: #fff #666 #666 #fff;
    box-shadow:
      inset 0.1em 0.1em #fff,
      inset -0.1em -0.1em #777;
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
  [role='gridcell'] path:first-child {
    fill: var(--solid, currentColor);
    stroke: none;
  }
  /* A host's stones may be as pale as the pennant. */
  [role='gridcell'][part~='flagged'] path:first-child {
    stroke: var(--own-on-covered, none);
    stroke-width: 1;
  }
  [role='gridcell']:focus-visible {
    outline-color: var(--text);
    outline-offset: -3px;
    box-shadow: inset 0 0 0 4px var(--card);
  }
  [role='gridcell']:is([part~='open'], [part~='mine'], [part~='pressed']) {
    color: var(--digit, var(--flagstone-mine-color, var(--mine)));
    background-color: var(--flagstone-open-color, var(--open));
    background-image: none;
    background-clip: border-box;
    border-color: var(--rule) transparent transparent var(--rule);
    border-radius: 0;
  }
  /* Thinner and greyer, but just as light, so its contrast holds on any ground. */
  .receded {
    font-weight: 400;
  }
  @supports (color: lch(from light-dark(red, red) l c h)) {
    :not(.won) > .stage .receded[role][part] {
      color: lch(from var(--digit) l calc(c * 0.4) h);
    }
  }
  .won .receded {
    font-weight: inherit;
  }
  [part~='flagged'],
  [part~='wrong'] {
    --solid: var(--flagstone-flag-color, var(--flag));
  }
  [part~='flagged'] .glyph {
    color: var(--solid);
  }
  [part~='broken'][role] {
    box-shadow: inset 0 0 0 max(2px, 0.08em) var(--flagstone-hit-color, var(--hit));
    text-decoration: line-through;
  }
  [part~='hit'][role] {
    color: var(--on-hit);
    background-color: var(--flagstone-hit-color, var(--hit));
  }
  [data-theme='plain'] [part~='hit'] .glyph {
    color: #000;
  }
  [part~='wrong'][role] {
    color: var(--on-wrong);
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
  /* By class, since by part a win would have every cell styled again. */
  .won .flag {
    background-color: var(--turned);
    --tone-glaze: #0000;
  }
  .won > :not(.vast) .flag {
    animation: turn 0.5s var(--wait, 0s) backwards ease-in-out;
  }
  @keyframes turn {
    0%,
    50% {
      background-color: var(--flagstone-covered-color, var(--covered));
    }
    50% {
      scale: 0 1;
    }
  }
  @media (forced-colors: active) {
    [role='grid'],
    .loupe {
      forced-color-adjust: none;
      --covered: CanvasText;
      --on-covered: Canvas;
      --open: Canvas;
      --card: Canvas;
      --text: CanvasText;
      --flag: Canvas;
      --guess: Canvas;
      --safe: Highlight;
      --on-safe: Canvas;
      --on-accent: Canvas;
      --ring: Highlight;
      --turned: CanvasText;
      --glaze: none;
      --rule: GrayText;
    }
    [role='gridcell'][part] {
      --digit: CanvasText;
    }
  }
`;
