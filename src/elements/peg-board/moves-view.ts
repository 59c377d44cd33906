import { css, html, type CSSResult, type TemplateResult } from 'lit';
import type { PegPosition } from '../../pegs/board.js';
import type { NextState } from '../../pegs/rules.js';
import { boundsOf, dots, outline, viewBoxOf } from './drawing.js';

export interface Choice extends NextState {
  label: string;
  /** Whether the board can still be won, in words, if that is known. */
  outlook?: string;
}

export const movesStyles: CSSResult = css`
  .choices {
    position: absolute;
    inset: 0;
    overflow: auto;
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 8px;
    padding: 8px 8px var(--reserve);
    background: var(--page);
  }
  .choices button {
    width: min(31%, 170px);
    min-width: 92px;
    padding: 6px;
    font-size: 0.8em;
  }
  .choices svg {
    width: 100%;
    stroke-width: 0.75;
    forced-color-adjust: none;
  }
  .choices path {
    stroke: var(--wood);
    stroke-width: 1.2;
  }
  .choices .blacks {
    stroke: var(--black);
    stroke-width: inherit;
  }
  .choices .whites {
    stroke: var(--white);
    stroke-width: inherit;
  }
  .choices circle {
    stroke: var(--gold);
    stroke-width: 0.22;
  }
`;

function renderChoice({ move, board, label, outlook }: Choice, play: (move: PegPosition) => void): TemplateResult {
  const pegs = (color: string): string => dots(board.pegs.filter(peg => peg.color === color));
  return html`<button part="button thumbnail" @click=${() => play(move)}>
    <svg viewBox=${viewBoxOf(boundsOf(board), 0.15)} role="img" aria-label=${label}>
      <path d=${outline(board)} />
      <path class="blacks" d=${pegs('black')} />
      <path class="whites" d=${pegs('white')} />
      <circle cx=${move.x} cy=${move.y} r="0.48" />
    </svg>
    ${outlook}
  </button>`;
}

/** Every next board as a thumbnail that plays it. */
export function renderChoices(name: string, choices: Choice[], play: (move: PegPosition) => void): TemplateResult {
  return html`<div class="choices" role="group" aria-label=${name}>
    ${choices.map(choice => renderChoice(choice, play))}
  </div>`;
}
