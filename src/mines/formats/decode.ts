import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { mustBe, refuse } from '../../core/checks.js';
import { blaming, FlagstoneError } from '../../core/errors.js';
import { because } from './refusals.js';

export type FileContent = string | Uint8Array | ArrayBuffer;

export const MAX_FILE_MB = 16;

export function checkFileSize(bytes: number, limitMb = MAX_FILE_MB): void {
  if (bytes > limitMb * 2 ** 20)
    throw new FlagstoneError('too-large', because('fileTooLarge', { mb: Math.ceil(bytes / 2 ** 20), limit: limitMb }));
}

/** UTF-8, or what its byte-order mark names; without that mark or an old end-of-file mark. */
export function decodeText(content: string | Uint8Array): string {
  const text = typeof content === 'string' ? content : legacyHookDecode(content, 'utf-8');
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
  // UTF-16 without a byte-order mark comes out like this.
  if (content.includes('\0')) refuse(because('notUtf8'));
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
