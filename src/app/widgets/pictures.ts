// Small pictures of boards. They decorate a name, so a screen reader passes them by.
import { html, svg, type TemplateResult } from 'lit';
import { replay } from '../../core/session.js';
import type { CellFace } from '../../mines/rules/field.js';
import { NEIGHBOURHOODS, type Neighbourhood } from '../../mines/rules/neighbourhoods.js';
import { beginMines } from '../../mines/rules/record.js';
import { neighbours, type Shape, type Size } from '../../mines/rules/size.js';
import { CROSS, type Peg } from '../../pegs/board.js';
import { beginPegs } from '../../pegs/record.js';
import type { AnyRecord } from '../../storage/records.js';
import './pictures.css';
import { FLAGGED, type PositionData } from '../../mines/rules/position.js';

/** Up to this many cells a side, a picture has room for digits and flags. */
const CLOSE_UP = 5;

const frame = (box: number[], className: string, content: unknown): TemplateResult =>
  html`<svg class="picture ${className}" viewBox=${box.join(' ')} aria-hidden="true">${content}</svg>`;

export function minePicture(
  { width, height, neighbourhood = 'square' }: Shape,
  faceAt: (x: number, y: number) => CellFace,
  won = false,
): TemplateResult {
  const shift = NEIGHBOURHOODS[neighbourhood].staggered ? 0.5 : 0;
  const cells = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return { x: x + (y % 2) * shift, y, face: faceAt(x, y) };
  });
  const path = (name: string, faces: CellFace[], draw: (x: number, y: number) => string): TemplateResult =>
    svg`<path class=${name} d=${cells.map(({ x, y, face }) => (faces.includes(face) ? draw(x, y) : '')).join('')} />`;
  const stone = (x: number, y: number): string => `M${x + 0.19} ${y + 0.19}h.62v.62h-.62z`;
  const isCloseUp = Math.max(width, height) <= CLOSE_UP;
  return frame([0, 0, width + shift, height], won ? 'turned' : '', [
    svg`<rect width=${width + shift} height=${height} rx="0.15" />`,
    path('stones', ['covered', 'question', 'mine', 'wrong'], stone),
    path('stones flagged', ['flagged'], stone),
    path('stones hit', ['hit'], stone),
    isCloseUp ? path('flags', ['flagged'], (x, y) => `M${x + 0.34} ${y + 0.78}v-.56l.42.17l-.35.15v.24z`) : '',
    isCloseUp
      ? cells.map(({ x, y, face }) =>
          Number(face) > 0 ? svg`<text class="digit-${face}" x=${x + 0.5} y=${y + 0.72}>${face}</text>` : '',
        )
      : '',
  ]);
}

export const positionPicture = (position: PositionData): TemplateResult =>
  minePicture(position, (x, y) => {
    const code = position.codes[y * position.width + x];
    return code >= 0 ? code : code === FLAGGED ? 'flagged' : 'covered';
  });

/** A number in the middle of a small board, with the cells that it counts. */
export function chapterPicture(neighbourhood: Neighbourhood): TemplateResult {
  const [shape, middle] = [{ width: 5, height: 5, neighbourhood }, 12];
  const counted = neighbours(middle, shape);
  const { staggered } = NEIGHBOURHOODS[neighbourhood];
  const cell = (_: unknown, index: number): TemplateResult => {
    const [x, y] = [index % 5, Math.floor(index / 5)];
    const look = index === middle ? '' : counted.includes(index) ? 'counted' : 'stones';
    if (!staggered) return svg`<path class=${look} d="M${x + 0.19} ${y + 0.19}h.62v.62h-.62z" />`;
    return x + (y % 2) > 4
      ? svg``
      : svg`<path class=${look} d="M${x + (y % 2) / 2 + 0.5} ${y * 0.87 + 0.42}l.3.17v.35l-.3.17l-.3-.17v-.35z" />`;
  };
  return frame([0, 0, 5, 5], 'chapter', [
    Array.from({ length: 25 }, cell),
    svg`<text x="2.5" y="2.8">${neighbourhood === 'square' ? '?' : 3}</text>`,
  ]);
}

export function pegPicture(pegs: readonly Pick<Peg, 'x' | 'y' | 'color' | 'count'>[]): TemplateResult {
  const [xs, ys] = [pegs.map(peg => peg.x), pegs.map(peg => peg.y)];
  const side = Math.max(...[xs, ys].map(all => Math.max(...all) - Math.min(...all))) + 1.3;
  const [left, top] = [xs, ys].map(all => (Math.max(...all) + Math.min(...all) - side) / 2);
  return frame([left, top, side, side], 'pegs', [
    svg`<rect x=${left} y=${top} width=${side} height=${side} rx=${side / 6} />`,
    pegs.map(({ x, y, color }) => svg`<circle class=${color} cx=${x} cy=${y} r="0.43" />`),
    side <= CLOSE_UP
      ? pegs.map(({ x, y, color, count }) =>
          count && color === 'black' ? svg`<text x=${x} y=${y + 0.21}>${count}</text>` : '',
        )
      : '',
  ]);
}

/** A game as it stands. Of a mine board it shows at most `most` cells, around the last move. */
export function pictureOf(record: AnyRecord, most: Size = { width: 32, height: 32 }): TemplateResult {
  if (record.kind === 'pegs')
    return pegPicture(
      replay(beginPegs(record), record).board?.pegs ?? CROSS.map(place => ({ ...place, color: 'black' })),
    );
  const field = replay(beginMines(record), record);
  const last = record.moves.at(-1)?.[2] ?? 0;
  const [width, height] = [Math.min(most.width, field.width), Math.min(most.height, field.height)];
  const start = (middle: number, length: number, whole: number): number =>
    Math.max(0, Math.min(middle - (length >> 1), whole - length));
  const [left, top] = [
    start(last % field.width, width, field.width),
    start(Math.floor(last / field.width), height, field.height),
  ];
  return minePicture(
    { width, height, neighbourhood: field.neighbourhood },
    (x, y) => field.face((top + y) * field.width + left + x),
    field.status === 'won',
  );
}
