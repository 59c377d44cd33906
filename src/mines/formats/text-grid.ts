import { quote, refuse } from '../../core/checks.js';
import { checkSize } from '../rules/size.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import { placeOf, type Row } from './lines.js';
import { because } from './refusals.js';

export function layoutFromRows(rows: Row[]): Layout {
  if (!rows.length) refuse(because('noRows'));
  const { width, height } = checkSize(rows[0].cells.length, rows.length, [because('theWidth'), because('theHeight')]);
  const mined: number[] = [];
  rows.forEach((row, y) => {
    const { cells } = row;
    const stray = /[^*xm.\d]/iu.exec(cells);
    if (stray) refuse(because('strayInGrid', { place: placeOf(row), mark: quote(stray[0]) }));
    if (cells.length !== width) refuse(because('raggedGrid', { place: placeOf(row), cells: cells.length, width }));
    for (let x = 0; x < width; x++) if (/[*xm]/i.test(cells[x])) mined.push(y * width + x);
  });
  return checkLayout({ width, height, mined });
}

/** Rows of `*` and `.`, parted by line breaks or `/`, and nothing else. */
export function parseGrid(text: string): Layout {
  const rows = text.split(/[\n\r/]/).map(row => row.replace(/\s/g, ''));
  return layoutFromRows(rows.filter(Boolean).map((cells, index) => ({ cells, row: index + 1 })));
}

export function formatGrid({ width, height, mined }: Layout): string {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const cell of mined) rows[Math.floor(cell / width)][cell % width] = '*';
  return rows.map(row => `${row.join('')}\n`).join('');
}
