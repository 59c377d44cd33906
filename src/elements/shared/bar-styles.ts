import { css } from 'lit';

/** The bar above the board and the one below. Their text stops growing where it would no longer fit. */
export const barStyles = css`
  .bar {
    position: relative;
    display: flex;
    align-items: center;
  }
  [part='status'] {
    flex: 1;
    min-width: 0;
    display: grid;
    grid-template: 'count title time' minmax(44px, auto) / minmax(max-content, 1fr) auto minmax(max-content, 1fr);
    align-items: center;
    gap: 0 4px;
    padding: 2px 12px;
    font-size: min(0.8em, 4cqw);
    white-space: nowrap;
  }
  .has-bar-start [part='status'] {
    padding-inline: clamp(0px, 25cqw - 80px, 12px);
  }
  [part='status'] b {
    font-size: 1.5em;
  }
  .count {
    grid-area: count;
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .count .icon {
    width: 1.2em;
    margin: 0;
    color: var(--ring);
  }
  @container (max-width: 35em) {
    .count > span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  [name='title'],
  .state {
    grid-area: title;
    text-align: center;
  }
  [name='title'] {
    display: grid;
    align-self: stretch;
  }
  .state {
    font-weight: 600;
    white-space: normal;
  }
  /* The host's title takes the whole cell, so that a button there is as high as the bar. */
  .has-title .state {
    align-self: end;
    margin-block-end: 3px;
    font-size: min(0.94em, 15px);
    font-weight: 400;
    white-space: nowrap;
    opacity: 0.8;
    pointer-events: none;
  }
  .time {
    grid-area: time;
    text-align: end;
  }
  .time small {
    font-size: 0.65em;
  }
  @container (max-width: 374px) {
    .has-bar-start .time small {
      display: none;
    }
  }
  [part='controls'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px min(8px, 1.2cqw);
    padding: 4px min(12px, 1.5cqw) 5px;
    font-size: min(0.9em, 4cqw);
  }
  .switch {
    display: flex;
    border-radius: calc(2 * var(--round));
    background: var(--card);
    box-shadow: 0 0 0 1px var(--edge);
  }
  .has-more :is(.switch, [part~='result-button']) {
    margin-inline: var(--spread, auto);
  }
  [part='controls'] button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 48px;
    white-space: nowrap;
  }
  .switch button {
    border: 3px solid transparent;
    background-clip: padding-box;
  }
  [part='controls'] svg {
    width: 20px;
    height: 20px;
    margin: 0;
  }
  @container (min-width: 40em) {
    [part='controls'] {
      --spread: 0;
    }
    @media (hover: hover) and (min-height: 481px) {
      [data-key]::after {
        /* The second form keeps it from a screen reader. Firefox before 128 knows only the first. */
        content: attr(data-key);
        content: attr(data-key) / '';
        font-size: 0.85em;
        opacity: 0.75;
      }
    }
  }
  /* Beside an aside, the peg board's many buttons have no room for their keys. */
  @container (max-width: 84em) {
    .has-aside [part='controls']:has([part~='undo-button']) {
      --sides: 11px;
    }
    .has-aside [part='controls']:has([part~='undo-button']) [data-key]::after {
      content: none;
    }
  }
  /* With less room a label goes under its icon: first on plain buttons, and then on the switch. */
  [part='controls'] button {
    flex-direction: var(--flow, row);
    row-gap: 0;
    min-width: var(--least, 44px);
    padding-inline: var(--sides, 14px);
    font-size: var(--label, 1em);
  }
  @container (max-width: 40em) {
    .switch {
      --sides: clamp(6px, 20cqw - 64px, 14px);
    }
    [part='controls'] > button:not([part~='result-button']) {
      --flow: column;
      --least: clamp(44px, 16cqw, 54px);
      --sides: 4px;
      --label: clamp(10px, 0.78em, 14px);
    }
  }
  @container (max-width: 359px) {
    .has-more [part='controls']:has([part~='undo-button']) {
      flex-wrap: nowrap;
      column-gap: 1px;
      padding-inline: 1px;
    }
    .has-more [part='controls']:has([part~='undo-button']) > button {
      --sides: 1px;
      --least: 44px;
    }
    .switch {
      --flow: column;
      --least: clamp(44px, 18cqw, 60px);
      --sides: 4px;
      --label: clamp(10px, 0.85em, 14px);
    }
  }
`;
