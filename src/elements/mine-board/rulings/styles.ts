import { css } from 'lit';

export const doubtStyles = css`
  .marked[part~='distant'][part~='consequence']:not(:focus-visible) {
    color: color-mix(in srgb, var(--on-covered) 55%, transparent);
    background-color: var(--flagstone-covered-color, var(--covered));
    outline: 0;
    --edging: #0000;
  }
`;
