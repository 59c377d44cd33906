// A part of a board, as a screenshot may show it.
import { BEYOND, type PositionData } from './position.js';

/** Whether the board goes on past the left, the right, the top and the bottom. */
export type GoesOn = readonly boolean[];

/** The position with a line of cells that cannot be seen past each edge that goes on. Its mines are then not known. */
export function withBeyond(position: PositionData, goesOn: GoesOn): PositionData {
  if (!goesOn.includes(true)) return position;
  const [left, right, top, bottom] = goesOn.map(Number);
  const [width, height] = [position.width + left + right, position.height + top + bottom];
  const codes = new Int8Array(width * height).fill(BEYOND);
  for (let y = 0; y < position.height; y++)
    codes.set(position.codes.subarray(y * position.width, (y + 1) * position.width), (y + top) * width + left);
  return { width, height, mines: NaN, codes };
}
