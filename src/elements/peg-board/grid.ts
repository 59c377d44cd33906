import { html, nothing, type TemplateResult } from 'lit';
import type { Board, Peg } from '../../pegs/board.js';
import type { Words } from '../shared/strings.js';
import { boundsOf, outline, viewBoxOf } from './drawing.js';
import type { pegStrings } from './strings.js';

export interface PegLook {
  legal: boolean;
  /** Further parts of the peg. */
  parts?: string[];
  count?: number;
  /** Added to what a screen reader says. */
  spoken?: string[];
}

export interface PegScene {
  board: Board;
  name: string;
  cursor: number;
  readOnly: boolean;
  lookOf(peg: Peg): PegLook;
  /** Drawn over the pegs. */
  overlay?: TemplateResult;
  words: Words<typeof pegStrings>;
}

export function pegOf(target: EventTarget | null): number | undefined {
  const index = (target as HTMLElement | null)?.dataset?.peg;
  return index ? Number(index) : undefined;
}

function renderPeg(peg: Peg, index: number, column: number, scene: PegScene): TemplateResult {
  const { words } = scene;
  const { legal, parts = [], count, spoken = [] } = scene.lookOf(peg);
  return html`<div
    role="gridcell"
    part=${['peg', peg.color, ...(legal ? ['legal'] : []), ...parts].join(' ')}
    aria-colindex=${column}
    tabindex=${index === scene.cursor ? 0 : -1}
    data-peg=${index}
    .style=${`grid-column:${column}`}
  >
    <span class="disc" aria-hidden="true">${count}</span
    ><span class="unseen">${[words(peg.color), ...spoken, ...(legal ? [words('legal')] : [])].join(', ')}</span>
  </div>`;
}

export function renderPegGrid(scene: PegScene): TemplateResult {
  const { board } = scene;
  const bounds = boundsOf(board);
  const { left, top, columns, rows } = bounds;
  const inRow = (y: number): TemplateResult[] =>
    board.pegs
      .filter(peg => peg.y === y)
      .sort((a, b) => a.x - b.x)
      .map(peg => renderPeg(peg, board.pegs.indexOf(peg), peg.x - left + 1, scene));
  const lines = Array.from({ length: rows }, (_, row) => inRow(top + row));
  return html`<div class="table">
    <svg class="wood" viewBox=${viewBoxOf(bounds)} aria-hidden="true"><path d=${outline(board)} /></svg>
    <div
      role="grid"
      part="board"
      class=${board.rules ?? ''}
      aria-label=${scene.name}
      aria-describedby="keys"
      aria-rowcount=${rows}
      aria-colcount=${columns}
      aria-readonly=${scene.readOnly || nothing}
    >
      ${lines.map((pegs, row) => (pegs.length ? html`<div role="row" aria-rowindex=${row + 1}>${pegs}</div>` : html`<div></div>`))}
    </div>
    ${scene.overlay}
    <div id="keys" hidden>${scene.words('keys')}</div>
  </div>`;
}

/** The peg that the cursor reaches: the next one in a direction, or for a long step the farthest. */
export function stepCursor(board: Board, cursor: number, columns: number, rows: number): number {
  const from = board.pegs[cursor];
  const distance = (peg: Peg): number =>
    (peg.x - from.x) * Math.sign(columns) + (peg.y - from.y) * Math.sign(rows) * 99;
  const ahead = board.pegs
    .filter(peg => (columns || peg.x === from.x) && (rows || peg.y === from.y) && distance(peg) > 0)
    .sort((a, b) => distance(a) - distance(b));
  return ahead.length ? board.pegs.indexOf(ahead.at(Math.abs(columns + rows) > 1 ? -1 : 0)!) : cursor;
}
