import { refuse } from '../../core/checks.js';
import { type Layout } from '../rules/layout.js';
import { LINE_END, linesOf, placeOf, type Line } from './lines.js';
import { POSITION_HEADER } from './mine-position.js';
import { because } from './board-refusals.js';
import { layoutFromRows } from './text-grid.js';

const ROW = /^[*xm.\d]+$/i;
const SIZE_LINE = /^(\d+)[x×](\d+)([x×/]\d+)?$/i;
const RULER = /^0?12345[\d]*$/;

/** Takes a spreadsheet's separators out. Where it has no mark for a clear cell, an empty field is one. */
export function withoutSeparators(text: string): string {
  const lines = text
    .split(LINE_END)
    .map(line => ({ line, fields: line.split(/[,;\t]/).map(field => field.replace(/["\s]/g, '')) }));
  const rows = lines.filter(({ fields }) => fields.length > 1 && fields.every(field => field.length < 2));
  const blanksAreClear =
    rows.some(({ fields }) => fields.slice(1).some(Boolean) || fields.length > 2) &&
    !rows.some(({ line }) => /[.0]/.test(line));
  for (const row of blanksAreClear ? rows : []) row.line = row.fields.map(field => field || '.').join('');
  return lines.map(({ line }) => line.replace(/^sep=.*|^```\w*|[,;"|]/g, '')).join('\n');
}

/** A title, the size or a ruler. Whatever may be a row with a slip in it is left to be refused as one. */
function isHeading({ cells }: Line, next: Line | undefined, linesBelow: number): boolean {
  if (!next || cells.includes('*')) return false;
  const [, width, height] = SIZE_LINE.exec(cells) ?? [];
  if ((Number(width) === next.cells.length && Number(height) === linesBelow) || RULER.test(cells)) return true;
  const sameWidth = cells.length === next.cells.length;
  if (ROW.test(cells)) return !sameWidth && !cells.includes('.') && next.cells.includes('.');
  const letters = new Set(cells.toLowerCase().match(/\p{L}/gu)).size;
  return sameWidth ? letters > 3 : !cells.includes('..');
}

/**
 * A picture of a played board may leave its blank cells as spaces, and dropping those would give another board. Spaces
 * around a row or between all its cells are harmless, unless lines of just spaces are as wide as the rows.
 */
function rowWithBlankSpaces(text: string, rows: Line[]): Line | undefined {
  if (rows.some(({ cells }) => /[.0]/.test(cells)) || !rows.some(({ cells }) => /[1-8]/.test(cells))) return undefined;
  const lines = text.split(LINE_END);
  const widths = new Set(rows.map(row => lines[row.line - 1].length));
  const indents = new Set(rows.map(row => lines[row.line - 1].search(/\S/)));
  const hasBlankRow = lines.some(line => /^ +$/.test(line) && widths.has(line.length));
  const gapped = rows.find(
    row => /\S\S/.test(row.text) && /\S \S/.test(row.text.replace(/ +/g, ' ')) && !row.text.includes('/'),
  );
  return gapped ?? (widths.size === 1 && (hasBlankRow || indents.size > 1) ? rows[0] : undefined);
}

/** A text grid as people save it. */
export function readGridFile(text: string): Layout {
  const lines = linesOf(text);
  if (
    lines.some(line => POSITION_HEADER.test(line.cells)) &&
    lines.some(line => /^[0-8fm]*h[0-8hfm]*$/i.test(line.cells))
  ) {
    refuse(because('positionAsBoard'));
  }
  const all = lines.flatMap(line => {
    const parts = line.cells.split('/').filter(Boolean);
    const isRows = parts.length > 1 && (lines.length === 1 || (/[*.]/.test(line.cells) && ROW.test(parts[0])));
    if (!isRows) return { ...line, cells: line.cells.replace(/\/$/, '') };
    return parts.map((cells, index) => ({ ...line, cells, row: index + 1 }));
  });
  const rows = all.slice(all.findIndex((row, index) => !isHeading(row, all[index + 1], all.length - index - 1)));
  if (!rows.some(row => ROW.test(row.cells))) refuse(because('unknownFormat', { place: placeOf(all[0]) }));
  const numbered = (first: number): boolean => rows.every((row, index) => row.cells.startsWith(String(first + index)));
  if (rows.length > 3 && (numbered(0) || numbered(1))) refuse(because('rowNumbers', { place: placeOf(rows[0]) }));
  const spaced = rows.some(row => row.cells.includes('*')) && rowWithBlankSpaces(text, rows);
  if (spaced) refuse(because('spacesAsCells', { place: placeOf(spaced) }));
  const layout = layoutFromRows(rows);
  const counting = layout.mined.length ? undefined : rows.find(row => /[1-9]/.test(row.cells));
  if (counting) refuse(because('numbersButNoMine', { place: placeOf(counting) }));
  return layout;
}
