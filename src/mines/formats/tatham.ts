// The game IDs and saved games of Mines, from Simon Tatham's puzzles.
import { sha1 } from '@noble/hashes/legacy.js';
import { refuse } from '../../core/checks.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import { cellAt, checkSize } from '../rules/size.js';
import type { Line } from './lines.js';
import { fromHex } from './mbf.js';
import { layoutFromBitmap } from './mine-lists.js';
import { because } from './board-refusals.js';

const SHA1_BYTES = 20;

export const SAVE_TITLE = 'Portable Puzzle Collection';

/** An ID may stand alone, or end a link, where its marks may be escaped. */
export const GAME_ID = /(?<!\d)(\d{1,9})x(\d{1,9})(?:[a-z][a-z\d]{0,30})?(?::|%3a|(#|%23))([^"'<>)]+)/i;

export const isSavedGame = (lines: Line[]): boolean => lines.some(({ cells }) => /^"?savefile:\d+:/i.test(cells));

/** Changes `target` by a stream of hashes that follows from `seed`. Doing so twice undoes it. */
function mask(target: Uint8Array, seed: Uint8Array): void {
  const seeded = sha1.create().update(seed);
  for (let block = 0; block * SHA1_BYTES < target.length; block++) {
    const stream: Uint8Array = seeded
      .clone()
      .update(new TextEncoder().encode(String(block)))
      .digest();
    stream.forEach((byte, index) => (target[block * SHA1_BYTES + index] ^= byte));
  }
}

function unmask(bytes: Uint8Array, cells: number): void {
  const [first, second] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  mask(second, first);
  if (cells % 8) bytes[bytes.length - 1] &= 0xff00 >> (cells % 8);
  mask(first, second);
}

export function readGameId(text: string): Layout {
  const [, width, height, isSeed, rest] = GAME_ID.exec(text) ?? refuse(because('badGameId'));
  const size = checkSize(Number(width), Number(height), [because('theWidth'), because('theHeight')]);
  const description = rest.toLowerCase().replaceAll('%2c', ',');
  if (isSeed || description.startsWith('r')) refuse(because('onlyASeed'));
  const [, x, y, kind, hex] =
    /^(?:(\d+),(\d+),)?([mu]?)([\da-f]*)[,;.]*$/.exec(description) ?? refuse(because('badGameId'));
  const cells = size.width * size.height;
  const digits = Math.ceil(cells / 4);
  if (hex.length !== digits) refuse(because('otherDigits', { ...size, digits, found: hex.length }));
  const bytes = fromHex(hex.padEnd(digits + (digits % 2), '0'))!;
  if (kind === 'm') unmask(bytes, cells);
  const layout = layoutFromBitmap(size, bytes);
  if (x === undefined) return layout;
  const start = cellAt(Number(x), Number(y), size);
  return layout.mined.includes(start) ? refuse(because('startIsMined')) : checkLayout({ ...layout, start });
}

export function readSavedGame(lines: Line[]): Layout {
  const valueOf = (key: string): string => {
    const pattern = new RegExp(`^"?${key}:\\d+:([^"]*)`, 'i');
    return lines.map(({ cells }) => pattern.exec(cells)?.[1]).find(Boolean) ?? refuse(because('noSuchLine', { key }));
  };
  if (valueOf('GAME').toLowerCase() !== 'mines') refuse(because('otherPuzzle'));
  return readGameId(`${valueOf('PARAMS')}:${valueOf('DESC')}`);
}
