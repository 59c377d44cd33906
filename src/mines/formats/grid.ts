import { quote, refuse } from '../../core/checks.js';
import { checkSize } from '../rules/grid.js';
import { checkLayout, type Layout } from '../rules/layout.js';

/** One row of a grid, without spaces, and how a message points at it. */
export interface GridRow {
  cells: string;
  place: string;
}

export function layoutFromRows(rows: GridRow[]): Layout {
  if (!rows.length) refuse('There is no row of * and . in it.');
  const { width, height } = checkSize(rows[0].cells.length, rows.length, ['The width', 'The height']);
  const mined: number[] = [];
  rows.forEach(({ cells, place }, y) => {
    const stray = /[^*xm.\d]/iu.exec(cells);
    if (stray) refuse(`${place} has ${quote(stray[0])}; a cell is * for a mine or . for a clear one.`);
    if (cells.length !== width) refuse(`${place} has ${cells.length} cells, but the first row has ${width}.`);
    for (let x = 0; x < width; x++) if (/[*xm]/i.test(cells[x])) mined.push(y * width + x);
  });
  return checkLayout({ width, height, mined });
}

/** Rows of `*` and `.`, parted by line breaks or `/`, and nothing else. */
export function parseGrid(text: string): Layout {
  const rows = text.split(/[\n\r/]/).map(row => row.replace(/\s/g, ''));
  return layoutFromRows(rows.filter(Boolean).map((cells, index) => ({ cells, place: `Row ${index + 1}` })));
}

export function formatGrid({ width, height, mined }: Layout): string {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const cell of mined) rows[Math.floor(cell / width)][cell % width] = '*';
  return rows.map(row => `${row.join('')}\n`).join('');
}
