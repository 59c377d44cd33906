import { css, html, svg, type CSSResult, type SVGTemplateResult, type TemplateResult } from 'lit';
import { isSpoiled, samePlace, type Board, type Peg, type PegPosition } from '../../../pegs/board.js';
import type { NextState } from '../../../pegs/rules.js';
import type { Outlook } from '../../../pegs/solver/solve.js';
import type { Action } from '../../shared/panel.js';
import { boundsOf, dots, outline, pointsOf, viewBoxOf } from '../grid/drawing.js';

/** Outside a template, where the build can write it in ASCII. */
const STAR = '★';

export interface Choice extends NextState {
  label: string;
  /** Whether the board can still be won, if the player has asked; and the same in words. */
  outlook?: Outlook;
  verdict?: string;
  /** Explains a board that is lost. */
  why?: Action;
  trail?: PegPosition[];
}

export const nextBoardsStyles: CSSResult = css`
  .choices {
    position: absolute;
    inset: 0;
    overflow: auto;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-content: start;
    /* From Safari 17.6. */
    align-content: safe center;
    gap: 8px;
    padding: 8px 8px var(--reserve);
    background: var(--own-ground, var(--page));
  }
  .choices .ask {
    width: 100%;
    text-align: center;
  }
  .choices small {
    display: block;
    margin-block-start: 4px;
  }
  .choices [part~='winnable'] {
    box-shadow: inset 0 0 0 3px var(--safe);
  }
  .choices [part~='lost'] svg {
    opacity: 0.45;
  }
  .choice {
    display: grid;
    align-content: start;
    gap: 4px;
    width: min(31%, 170px);
    min-width: 92px;
  }
  .choice > button {
    border-radius: var(--round);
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
  .choices text {
    font-size: 0.55px;
    text-anchor: middle;
    fill: var(--white);
    stroke: none;
  }
  .choices .spoiled {
    font-weight: 700;
    fill: var(--struck);
  }
  .choices .goal {
    fill: var(--legal);
  }
  .choices polyline {
    stroke: var(--thread);
    stroke-width: 0.16;
  }
  .choices circle.spoiled {
    fill: none;
    stroke: var(--struck);
    stroke-width: 0.14;
  }
  .choices circle {
    stroke: var(--legal);
    stroke-width: 0.22;
  }
`;

/** A black peg's number or star. */
function renderSign(peg: Peg, board: Board): SVGTemplateResult | undefined {
  const { x, y, color, count } = peg;
  if (color === 'white') return undefined;
  if (board.rules === 'trail')
    return samePlace(peg, board.goal) ? svg`<text class="goal" x=${x} y=${y + 0.2}>${STAR}</text>` : undefined;
  if (!isSpoiled(peg, board)) return count ? svg`<text x=${x} y=${y + 0.2}>${count}</text>` : undefined;
  return svg`<circle class="spoiled" cx=${x} cy=${y} r="0.44"></circle><text class="spoiled" x=${x} y=${y + 0.2}>${count}</text>`;
}

function renderChoice(
  { move, board, label, outlook, verdict, why, trail }: Choice,
  play: (move: PegPosition) => void,
): TemplateResult {
  const pegs = (color: string): string => dots(board.pegs.filter(peg => peg.color === color));
  return html`<div class="choice">
    <button part="button thumbnail ${outlook ?? ''}" @click=${() => play(move)}>
      <svg viewBox=${viewBoxOf(boundsOf(board), 0.15)} role="img" aria-label=${label}>
        <path d=${outline(board)} />
        <path class="blacks" d=${pegs('black')} />
        <path class="whites" d=${pegs('white')} />
        <circle cx=${move.x} cy=${move.y} r="0.48" />
        ${trail && svg`<polyline points=${pointsOf(trail)} />`} ${board.pegs.map(peg => renderSign(peg, board))}
      </svg>
      ${verdict}
    </button>
    ${why && html`<button part="button" aria-label="${why.label} ${label}" @click=${why.run}>${why.label}</button>`}
  </div>`;
}

function stepThrough(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)!.focus();
}

/** Every next board as a thumbnail that plays it. */
export function renderChoices(
  name: string,
  choices: Choice[],
  play: (move: PegPosition) => void,
  mark?: Action & { note: string },
): TemplateResult {
  return html`<div class="choices" data-sheet role="group" aria-label=${name} @keydown=${stepThrough}>
    ${choices.map(choice => renderChoice(choice, play))}
    ${mark && html`<div class="ask"><button part="button" aria-describedby="note" @click=${mark.run}>${mark.label}</button><small id="note">${mark.note}</small></div>`}
  </div>`;
}
