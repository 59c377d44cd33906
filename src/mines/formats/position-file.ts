import { positionData } from '../rules/position-data.js';
import { CodedPosition, FLAGGED, type Position } from '../rules/position.js';
import { boardText, decodeText, reading, type FileContent } from './decode.js';
import { readPosition } from './position.js';

/** Reads a `.mine` position. */
export function parsePosition(content: FileContent): Position {
  const data = reading('position', content, given => readPosition(boardText(decodeText(given))));
  return new CodedPosition(data, data.codes);
}

export function formatPosition(position: Position): string {
  const { width, height, mines, codes } = positionData(position);
  const marks = Array.from(
    codes,
    (code, cell) => `${code >= 0 ? code : code === FLAGGED ? 'F' : 'H'}${(cell + 1) % width ? '' : '\n'}`,
  );
  return `${width}x${height}x${mines}\n${marks.join('')}`;
}
