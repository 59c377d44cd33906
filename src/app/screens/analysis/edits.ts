// Changes to a position, from its text to its text.
import { readPosition } from '../../../mines/formats/mine-position.js';
import { positionLine } from '../../../mines/formats/position-text.js';
import { BEYOND, COVERED } from '../../../mines/rules/position.js';
import type { BoardSize } from '../../../mines/rules/size.js';

export const coveredBoard = (size: BoardSize): string =>
  positionLine({ ...size, codes: new Int8Array(size.width * size.height).fill(COVERED) });

/** The top left corner stays, and new cells are covered. So are those out of view, since the board is now whole. */
export function resized(text: string, size: BoardSize): string {
  const { width, height, codes } = readPosition(text);
  const codeAt = (x: number, y: number): number =>
    x < width && y < height && codes[y * width + x] !== BEYOND ? codes[y * width + x] : COVERED;
  const cells = Int8Array.from({ length: size.width * size.height }, (_, cell) =>
    codeAt(cell % size.width, Math.floor(cell / size.width)),
  );
  return positionLine({ ...size, codes: cells });
}

export const isBlank = (text: string): boolean => /^[^/]*[H/]*$/.test(text);
