import { phrasesOf } from '../../core/phrases.js';

export type Numbers<Name extends string> = Record<Name, number>;
export type At<Name extends string = never> = { place: string } & Numbers<Name>;

/** Why a file is refused, and where in it. */
export const FILE_REFUSALS = {
  badBoard: () => 'The board cannot be read.',
  badPosition: () => 'The position cannot be read.',
  badReplay: () => 'The replay cannot be read.',
  fileTooLarge: ({ mb, limit }: Numbers<'mb' | 'limit'>) => `The file has ${mb} MB; the limit is ${limit} MB.`,
  emptyFile: () => 'It is empty.',
  notUtf8: () => 'It is not text in a known encoding. Save the file as UTF-8.',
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

  noPositionHeader: () => 'There is no line WIDTHxHEIGHTxMINES, such as 9x9x10, in whole numbers.',
  rowsPromised: ({ place, height, rows }: At<'height' | 'rows'>) =>
    `${place} promises ${height} rows, but ${rows} follow.`,
  strayInPosition: ({ place, mark }: At & { mark: string }) =>
    `${place} has ${mark}; a cell is 0 to 8, H for covered or F for flagged.`,
  raggedPosition: ({ place, cells, width }: At<'cells' | 'width'>) =>
    `${place} has ${cells} cells, but the board is ${width} wide.`,
  cutShort: ({ end }: Numbers<'end'>) => `It is cut short or damaged: it needs more after byte ${end}.`,
};

export const because = phrasesOf(FILE_REFUSALS);
