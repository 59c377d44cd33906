// The two ways in which binary formats say where the mines are.
import { refuse } from '../../core/checks.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import type { Size } from '../rules/size.js';
import { because } from './board-refusals.js';

/** From a bit for each cell, high bit first, in groups of `bits`. Missing groups are clear cells. */
export function layoutFromBitmap({ width, height }: Size, groups: ArrayLike<number>, bits = 8): Layout {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const mined = cells.filter(cell => (groups[Math.floor(cell / bits)] >> (bits - 1 - (cell % bits))) & 1);
  return checkLayout({ width, height, mined });
}

export function bitmapOf({ width, height, mined }: Layout): Uint8Array {
  const bytes = new Uint8Array(Math.ceil((width * height) / 8));
  for (const cell of mined) bytes[cell >> 3] |= 128 >> (cell & 7);
  return bytes;
}

/** From a pair of bytes for each mine. `offset` is where they are in their file, and `place` gives a pair's x and y. */
export function layoutFromPairs(
  { width, height }: Size,
  pairs: Uint8Array,
  offset: number,
  place = (x: number, y: number) => [x, y],
): Layout {
  const mined = new Set<number>();
  for (let at = 0; at < pairs.length; at += 2) {
    const [x, y] = place(pairs[at], pairs[at + 1]);
    const mine = { place: because('byte', { byte: offset + at + 1 }), x, y };
    if (x < 0 || y < 0 || x >= width || y >= height) refuse(because('mineOffBoard', { ...mine, width, height }));
    if (mined.has(y * width + x)) refuse(because('mineTwice', mine));
    mined.add(y * width + x);
  }
  return checkLayout({ width, height, mined: [...mined].sort((a, b) => a - b) });
}
