import type { Puzzle } from '../rules/layout.js';
import type { Neighbourhood } from '../rules/neighbourhoods.js';

/** What a cell of a puzzle is. A safe one may be given, hidden or both. */
export const [PLAIN, GIVEN, NUMBERLESS, MINED] = [0, 1, 2, 4];

/** By those values. */
const MARKS = '.o?-*';

export function puzzleOfCells(cells: ArrayLike<number>, width: number, neighbourhood: Neighbourhood): Puzzle {
  const [mined, given, hidden]: number[][] = [[], [], []];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & MINED) mined.push(cell);
    if (cells[cell] & GIVEN) given.push(cell);
    if (cells[cell] & NUMBERLESS) hidden.push(cell);
  }
  return { width, height: cells.length / width, mined, neighbourhood, given, hidden };
}

/** Rows are parted by `/`. `*` is a mine, `.` a number to find and `o` a given one; `?` and `-` are those two with no number. */
export const puzzleOfPicture = (picture: string, neighbourhood: Neighbourhood): Puzzle =>
  puzzleOfCells(
    Array.from(picture.replaceAll('/', ''), mark => MARKS.indexOf(mark)),
    picture.indexOf('/'),
    neighbourhood,
  );

export function pictureOfPuzzle({ width, height, mined, given, hidden }: Puzzle): string {
  const markOf = (cell: number): string =>
    MARKS[
      mined.includes(cell) ? MINED : GIVEN * Number(given.includes(cell)) + NUMBERLESS * Number(hidden.includes(cell))
    ];
  return Array.from(
    { length: width * height },
    (_, cell) => (cell && cell % width === 0 ? '/' : '') + markOf(cell),
  ).join('');
}
