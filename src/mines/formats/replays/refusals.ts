import { phrasesOf } from '../../../core/phrases.js';
import { type Numbers, type At } from '../refusals.js';
import { FILE_REFUSALS } from '../refusals.js';

/** Why a replay is refused. */
export const REPLAY_REFUSALS = {
  notRawvf: () =>
    'It is not AVF, EVF 2 to 4, RMV, or MVF from Clone 0.97 on; and with no line "Board:", it is not RAWVF.',
  inFormat: ({ format }: { format: string }) => `It is an ${format} file.`,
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

export const because = phrasesOf({ ...FILE_REFUSALS, ...REPLAY_REFUSALS });
