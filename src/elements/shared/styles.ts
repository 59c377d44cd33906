import { css, unsafeCSS } from 'lit';
import { paletteCss } from '../../page/palette.js';
import { panelStyles } from './panel-styles.js';

const frameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    /* Inherited page styles stop here; custom properties are not part of "all". */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    display: flex;
    flex-direction: column;
    flex: auto;
    height: 100%;
    min-height: 0;
    container-type: inline-size;
    contain-intrinsic-inline-size: 360px;
    isolation: isolate;
    border-radius: inherit;
    font:
      clamp(16px, 1rem, 32px) / 1.3 system-ui,
      sans-serif;
    font-variant-numeric: tabular-nums;
    color: var(--flagstone-text-color, var(--text));
    background: var(--flagstone-background-color, var(--page));
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
    --ring: var(--flagstone-accent-color, var(--accent));
    --round: 12px;
  }
  .frame[data-theme='plain'] {
    --round: 0;
  }
  .layout {
    position: relative;
    flex: auto;
    min-height: 0;
    display: grid;
    grid-template: 'heading' auto 'problem' auto 'status' auto 'stage' minmax(0, 1fr) 'controls' auto / 100%;
    --reserve: 6.5em;
  }
  .bare {
    --reserve: 0px;
  }
  [part='heading'] {
    grid-area: heading;
    padding: 10px 12px 0;
    font-size: 1.15em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  [part='error'] {
    grid-area: problem;
    margin: 8px;
    padding: 8px 12px;
    border: 2px solid var(--ring);
    border-radius: var(--round);
    overflow-wrap: anywhere;
  }
  [part='status'] {
    grid-area: status;
    display: grid;
    grid-template-columns: minmax(30%, auto) 1fr minmax(max-content, 30%);
    align-items: baseline;
    gap: 6px;
    padding: 4px 12px;
    font-size: min(0.85em, 4.5cqw);
    white-space: nowrap;
  }
  [part='status'] b {
    font-size: 1.7em;
  }
  [part='status'] > span + span {
    text-align: center;
  }
  [part='status'] > b {
    text-align: end;
  }
  .stage {
    grid-area: stage;
    position: relative;
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  /* The height that a board asks for when its host gives it none. */
  .stage::before {
    content: '';
    display: block;
    height: calc(var(--wanted) + var(--reserve));
  }
  [part='controls'] {
    grid-area: controls;
    display: flex;
    justify-content: center;
    gap: min(6px, 1cqw);
    padding: 6px 8px;
  }
  button {
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    font: inherit;
    font-weight: 600;
    color: var(--text);
    background: var(--card);
    cursor: pointer;
  }
  [part='controls'] button {
    flex: 0 1 96px;
    min-width: 0;
    padding: 3px 0;
    font-size: min(0.75em, 3.4cqw);
  }
  [part='status'] > span:first-child,
  [part='controls'] span {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  [aria-pressed='true'] {
    color: var(--card);
    background: var(--text);
  }
  [aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  :focus-visible {
    outline: 3px solid var(--ring);
    outline-offset: 1px;
  }
  svg {
    display: block;
    margin: auto;
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  /* A phone on its side has no height to spare, so everything but the board moves beside it. */
  @media (max-height: 480px) {
    @container (min-width: 480px) {
      .layout:not(.bare) {
        grid-template: 'stage heading' auto 'stage problem' auto 'stage status' auto 'stage note' 1fr 'stage controls' auto / 1fr min(
            240px,
            36%
          );
        --reserve: 0px;
      }
      [part='status'] {
        font-size: 12px;
        padding-inline: 8px;
      }
      [part='status'] b {
        font-size: 1.3em;
      }
      [part='controls'] {
        flex-wrap: wrap;
      }
      [part='controls'] button {
        flex: 1 0 17%;
      }
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;

export const sharedStyles = [frameStyles, unsafeCSS(paletteCss('.frame')), panelStyles];
