import { quote, refuse, wholeNumber } from '../../core/checks.js';
import { checkSize } from '../rules/size.js';
import { BEYOND, COVERED, FLAGGED, type PositionData } from '../rules/position.js';
import { linesOf, placeOf } from './lines.js';
import { because } from './refusals.js';

export const POSITION_HEADER = /^(-?[\d.]+)[x×](-?[\d.]+)[x×](-?[\d.]+|\?)$/i;

/** Reads `.mine` text: a line `WIDTHxHEIGHTxMINES`, perhaps under a title, then the rows. With `?` for the mines, it may be a part of a board. */
export function readPosition(text: string): PositionData {
  // One line with slashes, as an attribute may have it, is a file too.
  const lines = linesOf(/[\n\r]/.test(text.trim()) ? text : text.replaceAll('/', '\n'));
  const headerAt = lines.findIndex(line => POSITION_HEADER.test(line.cells));
  if (headerAt < 0) refuse(because('noPositionHeader'));
  const place = placeOf(lines[headerAt]);
  const numbers = POSITION_HEADER.exec(lines[headerAt].cells)!.slice(1).map(Number);
  const { width, height } = checkSize(numbers[0], numbers[1], [
    because('widthAt', { place }),
    because('heightAt', { place }),
  ]);
  const isCounted = !lines[headerAt].cells.endsWith('?');
  const mines = isCounted ? wholeNumber(because('minesAt', { place }), numbers[2], 0, width * height - 1) : NaN;
  const strays = isCounted ? /[^0-8hfom?i]/iu : /[^0-8hfom?ix]/iu;
  const below = lines.slice(headerAt + 1);
  // Programs add notes of their own after the rows.
  const rows = below.length > height && strays.test(below[height].cells) ? below.slice(0, height) : below;
  if (rows.length !== height) refuse(because('rowsPromised', { place, height, rows: rows.length }));
  for (const row of rows) {
    const { cells } = row;
    const stray = strays.exec(cells);
    if (stray) refuse(because('strayInPosition', { place: placeOf(row), mark: quote(stray[0]) }));
    if (cells.length !== width) refuse(because('raggedPosition', { place: placeOf(row), cells: cells.length, width }));
  }
  const codes = Int8Array.from(rows.map(row => row.cells).join(''), mark =>
    /\d/.test(mark) ? Number(mark) : /[fom]/i.test(mark) ? FLAGGED : /x/i.test(mark) ? BEYOND : COVERED,
  );
  return { width, height, mines, codes };
}
