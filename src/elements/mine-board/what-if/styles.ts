import { css } from 'lit';

export const whatIfStyles = css`
  /* A try is dashed and hollow, so that it cannot be taken for what is known. */
  [role='gridcell'][part~='tried'] {
    --solid: #0000;
  }
  [part~='tried']:not(.flag) svg {
    border-radius: 50%;
    box-sizing: content-box;
    height: 1.15em;
    width: 1.15em;
    margin-block-start: calc((1lh - 1.15em) / 2 - 1.5px);
    border: 1.5px dashed;
  }
  [role='gridcell'][part~='overrun'][class] {
    color: var(--on-hit) !important;
    background-color: var(--flagstone-hit-color, var(--hit));
    font-weight: 700;
  }
  [part='note'] p.breaks {
    font-weight: 700;
    color: var(--digit-3);
  }
`;
