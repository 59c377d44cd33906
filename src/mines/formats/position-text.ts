import { positionData } from '../rules/position-data.js';
import { FLAGGED, type Position } from '../rules/position.js';

export function formatPosition(position: Position): string {
  const { width, height, mines, codes } = positionData(position);
  const marks = Array.from(
    codes,
    (code, cell) => `${code >= 0 ? code : code === FLAGGED ? 'F' : 'H'}${(cell + 1) % width ? '' : '\n'}`,
  );
  return `${width}x${height}x${mines}\n${marks.join('')}`;
}
