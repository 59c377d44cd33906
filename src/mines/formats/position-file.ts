import { CodedPosition, type Position } from '../rules/position.js';
import { boardText, decodeText, reading, type FileContent } from './decode.js';
import { readPosition } from './mine-position.js';

/** Reads a `.mine` position. */
export function parsePosition(content: FileContent): Position {
  const data = reading('badPosition', content, given => readPosition(boardText(decodeText(given))));
  return new CodedPosition(data, data.codes);
}
