import { refuse } from '../../core/checks.js';
import { checkSize } from '../rules/grid.js';
import { checkLayout, type Layout } from '../rules/layout.js';

const HEADER_BYTES = 4;

/** The length that an MBF header promises. */
export const promisedLength = (bytes: Uint8Array): number => HEADER_BYTES + 2 * (bytes[2] * 256 + bytes[3]);

export function readMbf(bytes: Uint8Array): Layout {
  if (bytes.length < HEADER_BYTES)
    refuse(`It ends at byte ${bytes.length}, inside the ${HEADER_BYTES} bytes of an MBF header.`);
  const { width, height } = checkSize(bytes[0], bytes[1], ['Byte 1: the width', 'Byte 2: the height']);
  const length = promisedLength(bytes);
  if (bytes.length !== length) {
    const fault = bytes.length < length ? 'is cut short' : 'is too long';
    refuse(
      `As MBF it ${fault}: its header promises ${(length - HEADER_BYTES) / 2} mines in ${length} bytes, but it ends at byte ${bytes.length}.`,
    );
  }
  const mined = new Set<number>();
  for (let at = HEADER_BYTES; at < length; at += 2) {
    const [x, y] = [bytes[at], bytes[at + 1]];
    if (x >= width || y >= height)
      refuse(
        `Byte ${at + 1}: the mine at ${x},${y} is off the ${width}×${height} board, whose cells run from 0,0 to ${width - 1},${height - 1}.`,
      );
    if (mined.has(y * width + x)) refuse(`Byte ${at + 1}: the same mine, at ${x},${y}, is listed twice.`);
    mined.add(y * width + x);
  }
  return checkLayout({ width, height, mined: [...mined].sort((a, b) => a - b) });
}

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
