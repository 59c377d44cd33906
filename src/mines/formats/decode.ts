import { mustBe, refuse } from '../../core/checks.js';
import { blaming, FlagstoneError } from '../../core/errors.js';
import { because } from './refusals.js';

export type FileContent = string | Uint8Array | ArrayBuffer;

const MAX_FILE_MB = 16;

export function checkFileSize(bytes: number, limitMb = MAX_FILE_MB): void {
  if (bytes > limitMb * 2 ** 20)
    throw new FlagstoneError('too-large', because('fileTooLarge', { mb: Math.ceil(bytes / 2 ** 20), limit: limitMb }));
}

/** UTF-16 shows by its byte-order mark, or without one by the zero beside each of the first plain letters. */
function encodingOf(bytes: Uint8Array): string {
  const everyOther = (first: number): boolean =>
    bytes.length >= 8 && bytes.subarray(0, 8).every((byte, at) => (at % 2 === first) === (byte === 0));
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || everyOther(1)) return 'utf-16le';
  return (bytes[0] === 0xfe && bytes[1] === 0xff) || everyOther(0) ? 'utf-16be' : 'utf-8';
}

/** Text in any usual encoding, without its byte-order mark or an old end-of-file mark. */
export function decodeText(content: string | Uint8Array): string {
  const text = typeof content === 'string' ? content : new TextDecoder(encodingOf(content)).decode(content);
  return text.slice(text.startsWith('\ufeff') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined);
}

/** No spelling of the largest board comes near these, and going through more line by line would take seconds. */
const MOST_BOARD_CHARACTERS = 2_000_000;
const MOST_BOARD_LINES = 150_000;
/** Tabs at the end may be a spreadsheet's empty rows. */
const MOST_TRAILING = 70_000;

/** The text of a board or position, if it is short enough to be one. */
export function boardText(text: string): string {
  const content = text.trim();
  if (
    content.length > MOST_BOARD_CHARACTERS ||
    content.split(/\r\n?|\n|\//, MOST_BOARD_LINES).length === MOST_BOARD_LINES
  ) {
    refuse(because('tooLongForBoard'));
  }
  const start = text.length - text.trimStart().length;
  // Blank lines before it are kept, within reason, so that messages name the right line.
  return start < MOST_BOARD_LINES ? text.slice(0, start + content.length + MOST_TRAILING) : content;
}

/** Runs a parser on a file's content, within the size limit, and reports what it refuses as a fault of the file. */
export function reading<T>(
  fault: 'badBoard' | 'badPosition' | 'badReplay',
  content: FileContent,
  parse: (content: string | Uint8Array) => T,
): T {
  const given = content instanceof ArrayBuffer ? new Uint8Array(content) : content;
  if (typeof given !== 'string' && !(given instanceof Uint8Array)) mustBe('The content', 'text or bytes', given);
  checkFileSize(given.length);
  return blaming('invalid-file', because(fault), () => (given.length ? parse(given) : refuse(because('emptyFile'))));
}
