import { phrasesOf } from '../../core/phrases.js';
import { FILE_REFUSALS, type At, type Numbers } from './refusals.js';

/** Why another program's board is refused. */
export const BOARD_REFUSALS = {
  positionAsBoard: () => 'It is a .mine position, which does not say where the mines are.',
  unknownFormat: ({ place }: At) =>
    `${place} is not a row of * and ., nor the start of any other format that can be read.`,
  rowNumbers: ({ place }: At) => `${place} and those after it start with row numbers. Take them out.`,
  numbersButNoMine: ({ place }: At) =>
    `${place} has numbers, but there is no mine. A mine is *, X or M; a digit is a clear cell.`,
  spacesAsCells: ({ place }: At) =>
    `${place} seems to use spaces for clear cells, which cannot be told from stray spaces. Write each as . or 0.`,

  mbfHeaderCut: ({ end, header }: Numbers<'end' | 'header'>) =>
    `It ends at byte ${end}, inside the ${header} bytes of an MBF header.`,
  mbfLength: ({ mines, length, end }: Numbers<'mines' | 'length' | 'end'>) =>
    `As MBF it ${end < length ? 'is cut short' : 'is too long'}: its header promises ${mines} mines in ${length} bytes, but it ends at byte ${end}.`,
  mineOffBoard: ({ place, x, y, width, height }: At<'x' | 'y' | 'width' | 'height'>) =>
    `${place}: the mine at ${x},${y} is off the ${width}×${height} board, whose cells run from 0,0 to ${width - 1},${height - 1}.`,
  mineTwice: ({ place, x, y }: At<'x' | 'y'>) => `${place}: the same mine, at ${x},${y}, is listed twice.`,

  tathamId: () => 'It is a game ID of Tatham’s Mines.',
  tathamSave: () => 'It is a saved game of Tatham’s puzzles.',
  boardLink: () => 'It is a link with b= and m=.',
  noBoardInLink: () => 'That link holds no board. Save the game there as a file, and open that.',
  badGameId: () => 'It should be like 9x9:4,4,m and then hex digits.',
  onlyASeed: () =>
    'It holds only a seed, and no mines. Open a first cell there, and then copy the game ID or save again.',
  otherDigits: ({ width, height, digits, found }: Numbers<'width' | 'height' | 'digits' | 'found'>) =>
    `A ${width}×${height} board takes ${digits} digits, but it has ${found}.`,
  startIsMined: () => 'Its first cell is a mine, so a digit must be wrong.',
  noSuchLine: ({ key }: { key: string }) => `It has no line ${key}.`,
  otherPuzzle: () => 'Its game is not Mines.',
  strayInLink: ({ mark }: { mark: string }) => `Its m has ${mark}; a digit there is 0 to 9 or a to v.`,
};

export const because = phrasesOf({ ...FILE_REFUSALS, ...BOARD_REFUSALS });
