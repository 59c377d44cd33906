import { refuse } from '../../core/checks.js';
import type { Phrase } from '../../core/phrases.js';
import { checkSize } from '../rules/size.js';
import type { Layout } from '../rules/layout.js';
import { layoutFromPairs } from './mine-lists.js';
import { because } from './board-refusals.js';

const HEADER_BYTES = 4;

/** The length that an MBF header promises. */
export const promisedLength = (bytes: Uint8Array): number => HEADER_BYTES + 2 * (bytes[2] * 256 + bytes[3]);

const byteAt = (index: number): { place: Phrase } => ({ place: because('byte', { byte: index + 1 }) });

export function readMbf(bytes: Uint8Array): Layout {
  const end = bytes.length;
  if (end < HEADER_BYTES) refuse(because('mbfHeaderCut', { end, header: HEADER_BYTES }));
  const { width, height } = checkSize(bytes[0], bytes[1], [
    because('widthAt', byteAt(0)),
    because('heightAt', byteAt(1)),
  ]);
  const length = promisedLength(bytes);
  if (end !== length) refuse(because('mbfLength', { mines: (length - HEADER_BYTES) / 2, length, end }));
  return layoutFromPairs({ width, height }, bytes.subarray(HEADER_BYTES), HEADER_BYTES);
}

/** MBF has no signature, but nothing else is just as long as its first bytes say, with room for its mines. */
export const isMbf = (bytes: Uint8Array): boolean =>
  bytes.length === promisedLength(bytes) && bytes.length - HEADER_BYTES < 2 * bytes[0] * bytes[1];

export function writeMbf({ width, height, mined }: Layout): Uint8Array<ArrayBuffer> {
  return Uint8Array.from([
    width,
    height,
    mined.length >> 8,
    mined.length & 255,
    ...mined.flatMap(cell => [cell % width, Math.floor(cell / width)]),
  ]);
}

export const toHex = (bytes: Uint8Array): string =>
  `${Array.from(bytes, byte => byte.toString(16).padStart(2, '0')).join(' ')}\n`;

/** The bytes that `digits` spell, if they are hex. */
export function fromHex(digits: string): Uint8Array | undefined {
  if (digits.length % 2 || /[^\da-f]/i.test(digits)) return undefined;
  return new Uint8Array(digits.length / 2).map((_, at) => parseInt(digits.slice(2 * at, 2 * at + 2), 16));
}
