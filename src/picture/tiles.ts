// Where a board's cells lie in a picture.
import type { Box } from './pixels.js';

export interface Grid {
  box: Box;
  columns: number;
  rows: number;
}

export function boxOf({ box, columns, rows }: Grid, [column, row]: number[]): Box {
  const [width, height] = [box.width / columns, box.height / rows];
  return { x: box.x + column * width, y: box.y + row * height, width, height };
}

export const boxOfCell = (grid: Grid, cell: number): Box =>
  boxOf(grid, [cell % grid.columns, Math.floor(cell / grid.columns)]);
