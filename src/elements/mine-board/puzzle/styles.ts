import { css } from 'lit';

export const puzzleStyles = css`
  [part='stars'] {
    display: flex;
    justify-content: end;
    color: var(--quiet);
  }
  [part='stars'] svg {
    width: clamp(14px, 10cqw - 18px, 1.35em);
    stroke-width: 1.5;
  }
  [part='stars'] .kept svg {
    fill: var(--gold);
    stroke: var(--caution);
  }
  [role='gridcell'][part~='hidden'] {
    --digit: var(--quiet);
    font-weight: 400;
  }
  .n0 {
    --digit: var(--text);
  }
  [role='gridcell'].marked:is([part~='counted'], [part~='counting']):not(
      :focus-visible,
      [part~='supposed'],
      [part~='consequence']
    ) {
    outline: 3px solid var(--reach);
    outline-offset: -3px;
  }
  [part~='counted'] {
    --reach: var(--flagstone-flag-color, var(--flag));
    --tone-glaze: #ffd16650;
  }
  [part~='counted'][part~='open'] {
    --reach: var(--caution);
  }
  [part~='counting'] {
    --reach: var(--text);
  }
`;
