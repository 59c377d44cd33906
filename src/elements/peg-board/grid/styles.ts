import { css } from 'lit';

export const gridStyles = css`
  .frame {
    --wood: var(--flagstone-board-color, var(--board));
    /* Parts pale pegs and rings from a host's board, which may be pale too. */
    --rim: var(--own-on-board, transparent);
    --black: var(--flagstone-black-color, var(--black-peg));
    --white: var(--flagstone-white-color, var(--white-peg));
  }
  .stage {
    --wanted: min(var(--tallest, 80vh), var(--rows) * var(--flagstone-cell-size, min(56px, 100cqw / var(--columns))));
  }
  .room {
    position: absolute;
    inset: 0;
    container-type: size;
    /* The pegs' colours are the game. */
    forced-color-adjust: none;
    display: grid;
    place-content: center;
  }
  .table {
    position: relative;
    --foot: max(min(var(--reserve), 25cqh, 100cqh - var(--wanted)), var(--below, 0px));
    --pitch: min(
      var(--flagstone-cell-size, 84px),
      (94cqw - var(--beside, 0px)) / var(--columns),
      (96cqh - var(--foot)) / var(--rows)
    );
    margin: 0 calc(var(--beside, 0px) - var(--left, 0px)) var(--foot) var(--left, 0);
    font-size: calc(var(--pitch) * 0.42);
  }
  .table > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    overflow: visible;
    pointer-events: none;
    stroke: var(--wood);
    stroke-width: 1.16;
  }
  [role='grid'] > * {
    display: grid;
    grid-template: var(--pitch) / repeat(var(--columns), var(--pitch));
  }
  [role='gridcell'] {
    position: relative;
    display: grid;
    padding: 0.26em;
    border-radius: 50%;
  }
  [role='gridcell']:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -2px;
    box-shadow: 0 0 0 4px #000;
  }
  .disc {
    display: grid;
    place-content: center;
    font-weight: 700;
    line-height: 1;
    color: var(--white);
    transition: 0.25s;
    border-radius: inherit;
    background: radial-gradient(circle at 35% 25%, #fff2, transparent 60%) var(--black);
    pointer-events: none;
  }
  [part~='white'] > .disc {
    background: radial-gradient(circle at 65% 25%, transparent 55%, #0002) var(--white);
    box-shadow: 0 0 0 1px var(--rim);
    rotate: y 180deg;
  }
  [part~='legal'] > .disc {
    box-shadow:
      0 0 0 0.14em var(--legal),
      0 0 0 calc(0.14em + 1px) var(--rim);
  }
  [part~='legal'] {
    cursor: pointer;
  }
  .table > .thread {
    stroke: var(--thread);
    stroke-width: 0.13;
  }
  .trail :is([part~='legal'], [part~='last']) {
    touch-action: none;
  }
  [part~='suggested'] > .disc {
    outline: 0.16em dashed var(--on-board);
    outline-offset: 0.16em;
  }
  :is([part~='goal'], [part~='last'], [part~='hopeless'], [part~='spoiled'])::after {
    content: '';
    position: absolute;
    inset: 28%;
    background: var(--legal);
    clip-path: polygon(50% 0, 63% 34%, 100% 36%, 71% 60%, 81% 95%, 50% 75%, 19% 95%, 29% 60%, 0 36%, 37% 34%);
  }
  [part~='last'][role]::after {
    background: var(--thread);
    clip-path: circle(38%);
  }
  [part~='spoiled'] > .disc {
    color: var(--struck);
    box-shadow: 0 0 0 0.14em var(--struck);
  }
  /* In the corner, so that the number can still be read. */
  [part~='spoiled'][role]::after {
    inset: 0 0 64% 64%;
    background: var(--struck);
    clip-path: polygon(
      20% 0,
      50% 30%,
      80% 0,
      100% 20%,
      70% 50%,
      100% 80%,
      80% 100%,
      50% 70%,
      20% 100%,
      0 80%,
      30% 50%,
      0 20%
    );
  }
  [part~='hopeless'][role]::after {
    inset: 47% 14%;
    rotate: -45deg;
    background: var(--struck);
    clip-path: none;
  }
  /* Eight buttons with their keys fit a row on a laptop. */
  @container (min-width: 40em) {
    [part='controls'] {
      --sides: 9px;
    }
  }
  /* Six buttons fit a row on the smallest phone. */
  @container (max-width: 359px) {
    [part='controls'] > button[part][title] {
      --least: 44px;
    }
  }
  .won .table {
    animation: cheer 0.5s 2;
  }
  @keyframes cheer {
    50% {
      scale: 1.04;
    }
  }
`;
