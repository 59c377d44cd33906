import { fields, mustBe, wholeNumber } from '../../core/checks.js';
import { checkSize } from './size.js';
import { CodedPosition, COVERED, FLAGGED, type Position, type PositionData } from './position.js';

/** Reads any position, a caller's own too, into the form that the solver works on. */
export function positionData(position: Position): PositionData {
  const { width, height } = checkSize(fields('A position', position).width, position.height);
  if (position instanceof CodedPosition) return CodedPosition.data(position);
  const mines = wholeNumber('mines', position.mines, 0, width * height);
  if (typeof position.at !== 'function')
    mustBe("A position's at", 'a function from a cell to what it shows', position.at);
  const codes = new Int8Array(width * height).map((_, cell) => {
    const face = position.at(cell);
    if (face === 'covered' || face === 'flagged') return face === 'covered' ? COVERED : FLAGGED;
    return wholeNumber(`Cell ${cell}, unless covered or flagged,`, face, 0, 8);
  });
  return { width, height, mines, codes };
}
