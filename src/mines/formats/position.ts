import { quote, refuse, wholeNumber } from '../../core/checks.js';
import { checkSize } from '../rules/grid.js';
import { COVERED, FLAGGED, type PositionData } from '../rules/position.js';
import { linesOf } from './lines.js';

export const POSITION_HEADER = /^(-?[\d.]+)[x×](-?[\d.]+)[x×](-?[\d.]+)$/i;

/** Reads `.mine` text: a line `WIDTHxHEIGHTxMINES`, perhaps under a title, then the rows. */
export function readPosition(text: string): PositionData {
  // One line with slashes, as an attribute may have it, is a file too.
  const lines = linesOf(/[\n\r]/.test(text.trim()) ? text : text.replaceAll('/', '\n'));
  const headerAt = lines.findIndex(line => POSITION_HEADER.test(line.cells));
  if (headerAt < 0) refuse('There is no line WIDTHxHEIGHTxMINES, such as 9x9x10, in whole numbers.');
  const { cells: header, place } = lines[headerAt];
  const numbers = POSITION_HEADER.exec(header)!.slice(1).map(Number);
  const { width, height } = checkSize(numbers[0], numbers[1], [`${place}: the width`, `${place}: the height`]);
  const mines = wholeNumber(`${place}: the number of mines`, numbers[2], 0, width * height - 1);
  const rows = lines.slice(headerAt + 1);
  if (rows.length !== height) refuse(`${place} promises ${height} rows, but ${rows.length} follow.`);
  for (const { cells, place } of rows) {
    const stray = /[^0-8hfo?i]/iu.exec(cells);
    if (stray) refuse(`${place} has ${quote(stray[0])}; a cell is 0 to 8, H for covered or F for flagged.`);
    if (cells.length !== width) refuse(`${place} has ${cells.length} cells, but the board is ${width} wide.`);
  }
  const codes = Int8Array.from(rows.map(row => row.cells).join(''), mark =>
    /\d/.test(mark) ? Number(mark) : /[fo]/i.test(mark) ? FLAGGED : COVERED,
  );
  return { width, height, mines, codes };
}
