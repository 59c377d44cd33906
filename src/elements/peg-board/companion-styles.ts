import { css } from 'lit';

export const pegCompanionStyles = css`
  .disc {
    display: grid;
    place-content: center;
    font-weight: 700;
    line-height: 1;
    color: var(--white);
    transition: 0.25s;
  }
  [part~='legal'] {
    cursor: pointer;
  }
  [part~='white'] > .disc {
    rotate: y 180deg;
  }
  .table > .thread {
    stroke: #d9662b;
    stroke-width: 0.13;
  }
  .trail :is([part~='legal'], [part~='last']) {
    touch-action: none;
  }
  [part~='suggested'] > .disc {
    outline: 0.16em dashed #fff;
    outline-offset: 0.16em;
  }
  :is([part~='goal'], [part~='last'], [part~='hopeless'], [part~='spoiled'])::after {
    content: '';
    position: absolute;
    inset: 28%;
    background: var(--gold);
    clip-path: polygon(50% 0, 63% 34%, 100% 36%, 71% 60%, 81% 95%, 50% 75%, 19% 95%, 29% 60%, 0 36%, 37% 34%);
  }
  [part~='last'][role]::after {
    background: #d9662b;
    clip-path: circle(38%);
  }
  :is([part~='hopeless'], [part~='spoiled'])[role]::after {
    inset: 47% 14%;
    rotate: -45deg;
    background: #ff8a80;
    clip-path: none;
  }
  .won .table {
    animation: cheer 0.5s 2;
  }
  @keyframes cheer {
    50% {
      scale: 1.04;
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
