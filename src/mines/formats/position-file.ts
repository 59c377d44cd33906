import { refuseUncounted } from '../rules/position-data.js';
import { CodedPosition, type Position, type PositionData } from '../rules/position.js';
import { boardText, decodeText, reading, type FileContent } from './decode.js';
import { readPosition } from './mine-position.js';

const readText = (given: string | Uint8Array): PositionData => readPosition(boardText(decodeText(given)));

/** Also one whose number of mines is not known. */
export const readPositionFile = (content: FileContent): PositionData => reading('badPosition', content, readText);

/** Reads a `.mine` position. */
export function parsePosition(content: FileContent): Position {
  const data = reading('badPosition', content, given => refuseUncounted(readText(given)));
  return new CodedPosition(data, data.codes);
}
