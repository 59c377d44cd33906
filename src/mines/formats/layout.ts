import { oneOf, refuse } from '../../core/checks.js';
import { blaming } from '../../core/errors.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import { isBoardLink, readBoardLink } from './board-link.js';
import { boardText, decodeText, reading, type FileContent } from './decode.js';
import { formatGrid } from './text-grid.js';
import { readGridFile, withoutSeparators } from './grid-file.js';
import { linesOf, type Line } from './lines.js';
import { fromHex, promisedLength, readMbf, toHex, writeMbf } from './mbf.js';
import { because } from './board-refusals.js';
import { GAME_ID, isSavedGame, readGameId, readSavedGame, SAVE_TITLE } from './tatham.js';

/** No text has these, and nearly every MBF file does. */
// eslint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0e-\x19\x1b-\x1f]/;

const inFormat = (format: 'tathamId' | 'tathamSave' | 'boardLink', read: () => Layout): Layout =>
  blaming('invalid-argument', because(format), read);

/** A board that is one line among others. With rows of a grid or of hex below it, that line is only their title. */
function readLine(lines: Line[]): Layout | undefined {
  if (isSavedGame(lines)) return inFormat('tathamSave', () => readSavedGame(lines));
  const line = lines.findLast(
    ({ cells }) => isBoardLink(cells) || GAME_ID.test(cells) || /^[*xm.\da-f/,;"|]*[*xm.\d][,;"|/]*$/i.test(cells),
  );
  if (line && isBoardLink(line.cells)) return inFormat('boardLink', () => readBoardLink(line.cells));
  return line && GAME_ID.test(line.cells) ? inFormat('tathamId', () => readGameId(line.cells)) : undefined;
}

function readText(given: string): Layout {
  const whole = boardText(given);
  return (
    (/[:=#%]/.test(whole) && readLine(linesOf(whole))) ||
    (/^\s*https?:\/\/\S*\s*$/i.test(whole) ? refuse(because('noBoardInLink')) : readRows(withoutSeparators(whole)))
  );
}

function readRows(text: string): Layout {
  const lines = linesOf(text);
  if (!lines.length) refuse(because('emptyFile'));
  const digits = lines.map(line => line.cells.replace(/0x/gi, ''));
  // Hex may stand under a title, but not under what could be rows of a grid.
  const first = digits.findIndex(line => /^[\da-f]+$|\*|^[.\dxm]+$/i.test(line));
  const bytes = first < 0 ? undefined : fromHex(digits.slice(first).join(''));
  if (!bytes?.some(Boolean)) return readGridFile(text);
  // Digits alone could be a grid. With letters, in pairs or on one line, they are hex even when the length is wrong.
  const looksLikeHex =
    /[a-f]/i.test(digits.slice(first).join('')) ||
    /^\d\d(\s\d\d)+$/.test(lines[first].text) ||
    lines.length === first + 1;
  return looksLikeHex || bytes.length === promisedLength(bytes) ? readMbf(bytes) : readGridFile(text);
}

/** Reads a text grid, MBF as bytes or hex, a Tatham game ID or save, or a `b=` and `m=` link. The content tells which. */
export function parseLayout(content: FileContent): Layout {
  return reading('badBoard', content, given => {
    const text = decodeText(given);
    if (typeof given === 'string' || text.includes(SAVE_TITLE)) return readText(text);
    return (given.length === promisedLength(given) && /[^\s -~]/.test(text)) || CONTROL.test(text.replaceAll('\0', ''))
      ? readMbf(given)
      : readText(text);
  });
}

export function formatLayout(layout: Layout, format: 'grid' | 'hex'): string;
export function formatLayout(layout: Layout, format: 'mbf'): Uint8Array<ArrayBuffer>;
export function formatLayout(layout: Layout, format: 'grid' | 'hex' | 'mbf'): string | Uint8Array<ArrayBuffer>;
export function formatLayout(layout: Layout, format: string): string | Uint8Array {
  checkLayout(layout);
  if (oneOf('format', format, ['grid', 'hex', 'mbf']) === 'grid') return formatGrid(layout);
  return format === 'hex' ? toHex(writeMbf(layout)) : writeMbf(layout);
}
