import { css, unsafeCSS } from 'lit';
import { paletteCss } from '../../page/palette.js';
import { barStyles } from './bar-styles.js';
import { layoutStyles } from './layout-styles.js';
import { panelStyles } from './panel-styles.js';

export const baseStyles = css`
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
    font-family: inherit;
    font-size: clamp(16px, 1rem, 32px);
    line-height: 1.3;
    font-variant-numeric: tabular-nums;
    color: var(--on-page);
    background: var(--page);
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
    --ring: var(--accent);
    --round: 16px;
  }
  /* A bare board sits in text as a figure does. */
  :host([controls='']:not([heading])) .frame {
    background: var(--flagstone-background-color);
  }
  .frame.no-font {
    font-family: system-ui, sans-serif;
  }
  .frame.has-scheme[data-theme='auto'] {
    color-scheme: inherit;
  }
  .layout:lang(ja) {
    line-break: strict;
    word-break: auto-phrase;
  }
  .frame[data-theme='plain'] {
    --round: 0px;
  }
  [part='heading'] {
    padding: 10px 12px 0;
    font-size: 1.15em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  [part='error'] {
    margin: 8px;
    padding: 8px 12px;
    border: 2px solid var(--ring);
    border-radius: var(--round);
    overflow-wrap: anywhere;
  }
  .stage {
    position: relative;
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  /* The height that a board asks for when its host gives it none, with room below for any message. */
  .stage::before {
    content: '';
    display: block;
    height: calc(var(--wanted) + var(--panel, 12px));
  }
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0 16px;
    border: 1px solid var(--edge);
    border-radius: calc(2 * var(--round));
    font: inherit;
    font-weight: 600;
    color: var(--text);
    background: var(--card);
    cursor: pointer;
  }
  @media (hover: hover) {
    button:hover:not([aria-disabled]) {
      box-shadow: inset 0 0 0 99px #8882;
    }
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
  [dir='rtl'] .pointing {
    transform: translateX(24px) scaleX(-1);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    /* What a page that has chosen no font is compared with. */
    font-family: initial;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    button[part][aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;

export const paletteStyles = unsafeCSS(paletteCss('.frame'));

export const sharedStyles = [baseStyles, paletteStyles, barStyles, panelStyles, layoutStyles];
