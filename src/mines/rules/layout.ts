import { fields, list, refuse } from '../../core/checks.js';
import { because } from '../refusals.js';
import { checkCell, checkSize, neighbours } from './size.js';

/** Where the mines are. A cell is its row-major index. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Ascending. */
  readonly mined: readonly number[];
  /** The clear cell that the board was made to be opened from. */
  readonly start?: number;
}

export const MINE = 9;

export function checkLayout(data: unknown): Layout {
  const layout = fields('A layout', data);
  const size = checkSize(layout.width, layout.height);
  const cells = size.width * size.height;
  const mined = list('mined', layout.mined);
  if (mined.length >= cells) refuse(because('noClearCell'));
  let previous = -1;
  for (const cell of mined) {
    if (checkCell('A mined cell', cell, size) <= previous)
      refuse(`mined must ascend, but ${cell} follows ${previous}.`);
    previous = cell as number;
  }
  if (layout.start !== undefined && mined.includes(checkCell('start', layout.start, size))) {
    refuse('start must be a clear cell, not a mine.');
  }
  return data as Layout;
}

/** By cell: `MINE`, or the number of mines around it. */
export function clueNumbers(layout: Layout): Uint8Array {
  const clues = new Uint8Array(layout.width * layout.height);
  for (const mine of layout.mined) for (const cell of neighbours(mine, layout)) clues[cell]++;
  for (const mine of layout.mined) clues[mine] = MINE;
  return clues;
}
