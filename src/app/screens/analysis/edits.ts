// Changes to a position, from its text to its text.
import { readPosition } from '../../../mines/formats/mine-position.js';
import { formatPosition } from '../../../mines/formats/position-text.js';
import { CodedPosition, COVERED, type PositionData } from '../../../mines/rules/position.js';
import type { BoardSize } from '../../../mines/rules/size.js';

export const textOf = (position: PositionData): string =>
  formatPosition(new CodedPosition(position, position.codes)).trim().replaceAll('\n', '/');

export const coveredBoard = (size: BoardSize): string =>
  textOf({ ...size, codes: new Int8Array(size.width * size.height).fill(COVERED) });

export function withCell(text: string, x: number, y: number, code: number): string {
  const position = readPosition(text);
  position.codes[y * position.width + x] = code;
  return textOf(position);
}

/** The top left corner stays, and new cells are covered. */
export function resized(text: string, size: BoardSize): string {
  const { width, height, codes } = readPosition(text);
  const codeAt = (x: number, y: number): number => (x < width && y < height ? codes[y * width + x] : COVERED);
  const cells = Int8Array.from({ length: size.width * size.height }, (_, cell) =>
    codeAt(cell % size.width, Math.floor(cell / size.width)),
  );
  return textOf({ ...size, codes: cells });
}
