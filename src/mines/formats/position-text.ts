import { positionData } from '../rules/position-data.js';
import { BEYOND, FLAGGED, type Position, type PositionData } from '../rules/position.js';

const MARKS: Record<number, string> = { [FLAGGED]: 'F', [BEYOND]: 'X' };

/** On one line, as an attribute or an address holds it. */
export function positionLine({ width, height, mines, codes }: PositionData): string {
  const marks = Array.from(
    codes,
    (code, cell) => `${cell % width ? '' : '/'}${code >= 0 ? code : (MARKS[code] ?? 'H')}`,
  );
  return `${width}x${height}x${Number.isNaN(mines) ? '?' : mines}${marks.join('')}`;
}

export const formatPosition = (position: Position): string =>
  `${positionLine(positionData(position)).replaceAll('/', '\n')}\n`;
