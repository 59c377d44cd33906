import { css } from 'lit';

/** The panel lies over the board's stage, so that it never resizes the board's room. */
export const panelStyles = css`
  [part='message'] {
    position: absolute;
    z-index: 2;
    inset: auto 8px 2px;
    max-width: 36em;
    max-height: 70%;
    overflow: auto;
    margin: auto;
    padding: 12px 14px;
    font-size: 0.94em;
    line-height: 1.35;
    color: var(--text);
    border: 1px solid var(--edge);
    border-radius: calc(1.25 * var(--round));
    /* A shade at the foot shows that there is more to scroll to. The first layer hides it at the end. */
    background:
      linear-gradient(var(--card), var(--card)) bottom / 100% 16px local no-repeat,
      linear-gradient(transparent, #8888) bottom / 100% 16px no-repeat,
      var(--card);
    background-clip: padding-box;
    box-shadow: 0 4px 20px #0003;
  }
  /* A sentence may run the other way from the panel, so its floats cannot go by its own direction. */
  .layout {
    --end: right;
  }
  .layout[dir='rtl'] {
    --end: left;
  }
  [part='message'].high {
    inset: 2px 8px auto;
  }
  [part='message']:is(.end, .sheet) {
    animation: rise 0.18s ease-out;
  }
  @keyframes rise {
    from {
      opacity: 0;
    }
  }
  p {
    min-height: 20px;
    margin: 0;
    overflow-wrap: anywhere;
  }
  .reads-ltr p {
    direction: ltr;
  }
  .reads-rtl p {
    direction: rtl;
  }
  /* Keeps the first lines clear of the close button. */
  p::before {
    content: '';
    float: var(--end);
    width: 30px;
    height: 24px;
  }
  :is(.sheet, .end) p > b:not([class]) {
    display: block;
  }
  .end p > b {
    font-size: 1.2em;
  }
  .label {
    display: table;
    margin-block-end: 6px;
    padding: 2px 8px;
    border-radius: calc(var(--round) / 2);
    font-size: 0.9em;
    font-weight: 700;
    background: var(--soft);
  }
  /* It is as tall as a finger needs, and takes only the label's line. */
  .sheet p ::slotted(*) {
    float: var(--end);
    margin-block: -11px -8px;
  }
  .has-title .end .label {
    display: none;
  }
  /* A letter in a sentence, in the colour that it has on the board. */
  .letter {
    display: inline-block;
    min-width: 1.45em;
    border-radius: 1em;
    font-size: 0.9em;
    line-height: 1.3;
    text-align: center;
    unicode-bidi: isolate;
    color: var(--on-tone-a);
    background: var(--tone-a);
  }
  .tone-b {
    color: var(--on-tone-b);
    background: var(--tone-b);
  }
  .tone-c {
    color: var(--on-tone-c);
    background: var(--tone-c);
  }
  .tone-d {
    color: var(--on-tone-d);
    background: var(--tone-d);
  }
  progress {
    width: 100%;
    accent-color: var(--ring);
  }
  .actions {
    clear: both;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  :is(.end, .acts) .actions {
    margin-block-start: 10px;
  }
  .actions button {
    padding: 0 min(16px, 3.5cqw);
    background: var(--soft);
  }
  .end .actions button {
    flex: auto;
  }
  .close {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    padding: 0;
    border: 0;
    color: var(--quiet);
    background: none;
  }
  .close svg {
    width: 18px;
  }
  .veil {
    position: absolute;
    display: flex;
    inset: 0;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    background: color-mix(in srgb, var(--own-ground, var(--page)) 86%, transparent);
  }
  .veil b {
    font-size: 1.4em;
  }
  [part='message'].sheet {
    max-height: 62%;
    padding-block-end: 0;
  }
  /* The way forward stays under the finger, however long the page. */
  .sheet .actions {
    position: sticky;
    inset-block-end: 0;
    flex-wrap: nowrap;
    margin-inline: -14px;
    padding: 8px 14px 10px;
    font-size: min(1em, 5.4cqw);
    /* A line that is cut off above it fades, which shows that there is more. */
    background: linear-gradient(transparent, var(--card) 8px);
  }
  .sheet .actions span {
    flex: 1;
    font-size: 0.85em;
    text-align: center;
    white-space: nowrap;
    color: var(--quiet);
  }
  .sheet .actions button {
    min-width: 64px;
  }
  /* One that is a single word must not shrink below it. */
  .sheet .actions > button:last-child {
    flex-shrink: 0;
    max-width: 60%;
  }
  .veil button,
  .sheet .actions > button:last-child,
  :not(.sheet) > .actions > button:first-child {
    color: var(--card);
    background: var(--text);
  }
`;
