import { fields, mustBe, refuse, wholeNumber } from '../../core/checks.js';
import { refusePuzzle } from './layout.js';
import { checkNeighbourhood, checkSize } from './size.js';
import {
  CodedPosition,
  COVERED,
  FLAGGED,
  HIDDEN,
  withCodes,
  type Position,
  type PositionData,
  type PuzzlePosition,
} from './position.js';

/** Only a board element takes a position without its number of mines. */
export const refuseUncounted = (data: PositionData): PositionData =>
  Number.isNaN(data.mines) ? refuse('The position does not give its number of mines.') : data;

/** Reads any position, a caller's own too, into the form that the solver works on. */
export function anyPositionData(position: Position | PuzzlePosition): PositionData {
  const { width, height } = checkSize(fields('A position', position).width, position.height);
  if (position instanceof CodedPosition) return refuseUncounted(CodedPosition.data(position));
  const mines = wholeNumber('mines', position.mines, 0, width * height);
  if (typeof position.at !== 'function')
    mustBe("A position's at", 'a function from a cell to what it shows', position.at);
  const named = (position as PuzzlePosition).neighbourhood;
  const neighbourhood = named === undefined ? named : checkNeighbourhood(named);
  const codes = new Int8Array(width * height).map((_, cell) => {
    const face = position.at(cell);
    if (face === 'covered' || face === 'flagged') return face === 'covered' ? COVERED : FLAGGED;
    if (face === 'hidden' && neighbourhood) return HIDDEN;
    return wholeNumber(`Cell ${cell}, unless covered or flagged,`, face, 0, 8);
  });
  return withCodes({ width, height, mines, neighbourhood }, codes);
}

/** The same, for what cannot take a puzzle. */
export function positionData(position: Position): PositionData {
  const data = anyPositionData(position);
  return data.neighbourhood ? refusePuzzle() : data;
}

export const cellsWhere = ({ codes }: PositionData, test: (cell: number, code: number) => unknown): number[] =>
  [...codes.keys()].filter(cell => test(cell, codes[cell]));
