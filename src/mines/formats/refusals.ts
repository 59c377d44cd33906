import { phrasesOf } from '../../core/phrases.js';

type Numbers<Name extends string> = Record<Name, number>;
type At<Name extends string = never> = { place: string } & Numbers<Name>;

/** Why a file is refused, and where in it. */
export const FILE_REFUSALS = {
  badBoard: () => 'The board cannot be read.',
  badPosition: () => 'The position cannot be read.',
  badReplay: () => 'The replay cannot be read.',
  fileTooLarge: ({ mb, limit }: Numbers<'mb' | 'limit'>) => `The file has ${mb} MB; the limit is ${limit} MB.`,
  emptyFile: () => 'It is empty.',
  tooLongForBoard: () => 'It is far too long for a board, whose width and height are each 1 to 255.',

  line: ({ line }: Numbers<'line'>) => `Line ${line}`,
  row: ({ row }: Numbers<'row'>) => `Row ${row}`,
  rowOfLine: ({ line, row }: Numbers<'line' | 'row'>) => `Line ${line}, row ${row},`,
  byte: ({ byte }: Numbers<'byte'>) => `Byte ${byte}`,
  theWidth: () => 'The width',
  theHeight: () => 'The height',
  widthAt: ({ place }: At) => `${place}: the width`,
  heightAt: ({ place }: At) => `${place}: the height`,
  minesAt: ({ place }: At) => `${place}: the number of mines`,

  noRows: () => 'There is no row of * and . in it.',
  strayInGrid: ({ place, mark }: At & { mark: string }) =>
    `${place} has ${mark}; a cell is * for a mine or . for a clear one.`,
  raggedGrid: ({ place, cells, width }: At<'cells' | 'width'>) =>
    `${place} has ${cells} cells, but the first row has ${width}.`,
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

  noPositionHeader: () => 'There is no line WIDTHxHEIGHTxMINES, such as 9x9x10, in whole numbers.',
  rowsPromised: ({ place, height, rows }: At<'height' | 'rows'>) =>
    `${place} promises ${height} rows, but ${rows} follow.`,
  strayInPosition: ({ place, mark }: At & { mark: string }) =>
    `${place} has ${mark}; a cell is 0 to 8, H for covered or F for flagged.`,
  raggedPosition: ({ place, cells, width }: At<'cells' | 'width'>) =>
    `${place} has ${cells} cells, but the board is ${width} wide.`,

  notRawvf: () =>
    'It is not AVF, EVF 2 to 4, RMV, or MVF from Clone 0.97 on; and with no line "Board:", it is not RAWVF.',
  inFormat: ({ format }: { format: string }) => `It is an ${format} file.`,
  cutShort: ({ end }: Numbers<'end'>) => `It is cut short or damaged: it needs more after byte ${end}.`,
  unknownEvent: ({ place, code }: At<'code'>) => `${place} starts an event of kind ${code}, which cannot be played.`,
  unknownEdition: () => 'It is from a version of Clone other than 0.97, 2006 and 2007.',
  theVersion: () => 'Its version',
  theCellSize: () => 'The size of a cell',
  tooFewRows: ({ height, rows }: Numbers<'height' | 'rows'>) =>
    `Height is ${height}, but the board has only ${rows} rows.`,
  tooManyRows: ({ place, height }: At<'height'>) => `${place} is a row, but Height is only ${height}.`,
  otherWidth: ({ place, cells, width }: At<'cells' | 'width'>) => `${place} has ${cells} cells, but Width is ${width}.`,
  otherMines: ({ stated, mines }: { stated: string; mines: number }) =>
    `Mines is ${stated}, but the board has ${mines}.`,
  clickWithoutPlace: ({ place }: At) => `${place} has a click with no position; it should end like (40 24).`,
  foreignRules: ({ option }: { option: string }) =>
    `It was played with "${option}", whose rules are not those of plain Minesweeper.`,
  doesNotWin: () =>
    'It says that the game was won, but its events do not win it. It may be cut short, or use other rules.',
  stopsShort: () => 'It is cut short: its events stop before the time that it gives, and the game has not ended.',
  tooManyMoves: ({ limit }: Numbers<'limit'>) => `The replay has more than ${limit} moves, which is the limit.`,
  nothingToWrite: () => 'No cell has been opened in this game, so it has no replay.',
  tooLongToWrite: () => 'A replay can hold a game of up to 49 days.',
  nothingOpened: () => 'No event in it opens a cell.',
};

export const because = phrasesOf(FILE_REFUSALS);
