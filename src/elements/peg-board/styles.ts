import { css } from 'lit';

export const pegStyles = css`
  .frame {
    --wood: var(--flagstone-board-color, var(--slate));
    --black: var(--flagstone-black-color, #11171b);
    --white: var(--flagstone-white-color, #fffdf8);
  }
  .plain {
    --slate: #9f9f9f;
    --gold: #c00;
  }
  .stage {
    --wanted: min(80vh, var(--rows) * var(--flagstone-cell-size, min(56px, 100cqw / var(--columns))));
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
    --foot: min(var(--reserve), 25cqh);
    --pitch: min(var(--flagstone-cell-size, 84px), 94cqw / var(--columns), (96cqh - var(--foot)) / var(--rows));
    margin-bottom: var(--foot);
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
    border-radius: inherit;
    background: var(--black);
    pointer-events: none;
  }
  [part~='white'] > .disc {
    background: var(--white);
  }
  [part~='legal'] > .disc {
    box-shadow: 0 0 0 0.14em var(--gold);
  }
`;
