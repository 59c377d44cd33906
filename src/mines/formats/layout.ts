import { oneOf, refuse } from '../../core/checks.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import { decodeText, reading, type FileContent } from './decode.js';
import { formatGrid, layoutFromRows } from './grid.js';
import { linesOf, type Line } from './lines.js';
import { fromHex, promisedLength, readMbf, toHex, writeMbf } from './mbf.js';
import { POSITION_HEADER } from './position.js';

const GRID_ROW = /^[*xm.\d]+$/i;
/** No text has these, and nearly every MBF file does. */
// eslint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
/** What a spreadsheet puts between and around cells. */
const SEPARATORS = /[,;"|]/g;

/** A title is words. A row with a slip in it still has the width of the next, and mostly a row's characters. */
function isTitle(line: Line, next?: Line): boolean {
  if (!next) return false;
  const strays = line.cells.replace(/[*xm.\d]/gi, '').length;
  if (!strays) return line.cells.length !== next.cells.length && !/[*.]/.test(line.cells) && /[*.]/.test(next.cells);
  return strays * 2 > line.cells.length || (line.cells.length !== next.cells.length && !/[*.]{2}/.test(line.cells));
}

function readText(text: string): Layout {
  const lines = linesOf(text)
    .map(line => ({ ...line, cells: line.cells.replace(SEPARATORS, '') }))
    .filter(line => line.cells);
  if (!lines.length) refuse('It is empty.');
  const hexLines = lines.map(line => line.cells.replace(/0x/gi, ''));
  const afterTitle = hexLines.findIndex(line => !/[^\da-f]/i.test(line));
  const spellings = [0, 1, afterTitle].filter(
    skip => skip >= 0 && !hexLines.slice(0, skip).some(line => /^[*.]/.test(line)),
  );
  const candidates = spellings.map(skip => fromHex(hexLines.slice(skip).join('')));
  const hex = candidates.find(bytes => bytes?.[0] && bytes[1] && bytes.length === promisedLength(bytes));
  if (hex) return readMbf(hex);
  // Digits alone would be a board without mines. With letters, or in pairs, they are hex that has gone wrong.
  const [whole] = candidates;
  if (
    whole?.some(Boolean) &&
    (/[a-f]/i.test(hexLines.join('')) || /^\d\d(\s\d\d)+$/.test(lines[0].text) || lines.length === 1)
  )
    return readMbf(whole);
  if (lines.some(line => POSITION_HEADER.test(line.cells)) && /^[0-8]*h/i.test(lines.at(-1)!.cells))
    refuse('It is a .mine position, which does not say where the mines are.');
  const rows = lines.flatMap(line => {
    const parts = line.cells.split('/').filter(Boolean);
    const isRows = parts.length > 1 && (lines.length === 1 || (/[*.]/.test(line.cells) && GRID_ROW.test(parts[0])));
    return isRows
      ? parts.map((cells, index) => ({ ...line, cells, place: `${line.place}, row ${index + 1},` }))
      : { ...line, cells: line.cells.replace(/\/$/, '') };
  });
  const first = rows.findIndex((row, index) => !isTitle(row, rows[index + 1]));
  return layoutFromRows(rows.slice(first));
}

/** Reads a text grid, or MBF as bytes or as hex text. The content tells which. */
export function parseLayout(content: FileContent): Layout {
  return reading('board', content, given => {
    const text = decodeText(given);
    if (typeof given === 'string') return readText(text);
    return (given.length === promisedLength(given) && /[^\s -~]/.test(text)) || CONTROL.test(text)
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
