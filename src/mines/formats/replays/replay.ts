import { oneOf } from '../../../core/checks.js';
import { blaming } from '../../../core/errors.js';
import { refusePuzzle } from '../../rules/layout.js';
import { checkMineRecord, isOfPuzzle, type MineRecord } from '../../rules/record.js';
import { decodeText, reading, type FileContent } from '../decode.js';
import { isMbf } from '../mbf.js';
import { because } from './refusals.js';
import { isAvf, readAvf } from './avf.js';
import { isEvf, readEvf, writeEvf } from './evf.js';
import { isMvf, readMvf } from './mvf.js';
import { readRawvf, writeRawvf } from './rawvf.js';
import { recordingOf } from './recording.js';
import { isRmv, readRmv } from './rmv.js';

interface BinaryFormat {
  format: string;
  fits(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array): MineRecord;
}

/** Those with the surest signs come first. */
const BINARY_FORMATS: BinaryFormat[] = [
  { format: 'RMV', fits: isRmv, read: readRmv },
  { format: 'MVF', fits: isMvf, read: readMvf },
  { format: 'AVF', fits: isAvf, read: readAvf },
  { format: 'EVF', fits: isEvf, read: readEvf },
];

export const binaryFormatOf = (content: string | Uint8Array): BinaryFormat | undefined =>
  typeof content === 'string' || isMbf(content) ? undefined : BINARY_FORMATS.find(({ fits }) => fits(content));

/** Reads a RAWVF, AVF, EVF, RMV or MVF replay into a game record. The content tells which. */
export function parseReplay(content: FileContent): MineRecord {
  return reading('badReplay', content, given => {
    const binary = binaryFormatOf(given);
    if (!binary) return readRawvf(decodeText(given));
    return blaming('invalid-argument', because('inFormat', { format: binary.format }), () =>
      binary.read(given as Uint8Array),
    );
  });
}

/** A game in which a cell has been opened, as EVF 4 or RAWVF. */
export function formatReplay(record: MineRecord, format: 'rawvf'): string;
export function formatReplay(record: MineRecord, format: 'evf'): Uint8Array<ArrayBuffer>;
export function formatReplay(record: MineRecord, format: 'evf' | 'rawvf'): string | Uint8Array<ArrayBuffer>;
export function formatReplay(record: MineRecord, format: string): string | Uint8Array {
  const isText = oneOf('format', format, ['evf', 'rawvf']) === 'rawvf';
  const checked = checkMineRecord(record);
  return isOfPuzzle(checked) ? refusePuzzle() : (isText ? writeRawvf : writeEvf)(recordingOf(checked, isText));
}
