import { messageOf } from '../core/errors.js';
import type { BoardSize } from '../mines/rules/size.js';
import { formatsFor } from '../page/language.js';

const formats = formatsFor('en');
export const { number } = formats;
export const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, other });

/** The text of the first screen. The rest, which loads later, is in screen-strings.ts. */
export const strings = {
  name: 'Flagstone',
  tabs: { mines: 'Mines', pegs: 'Pegs', history: 'History', settings: 'Settings' },
  games: { mines: 'Minesweeper', pegs: 'Peg Reversal' },
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert' },
  size: ({ width, height, mines }: BoardSize) => `${width}×${height}, ${counted(mines, 'mine')}`,
  noGuess: 'No guess',
  classic: 'Classic',
  switchTo: (classic: boolean) => (classic ? 'Switch to classic boards' : 'Switch to boards that need no guess'),
  rules: { classic: 'Classic', trail: 'Trail', tally: 'Tally' },
  level: (level: number) => `Level ${level}`,
  givenPuzzle: 'Daily or shared',
  difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  origins: { daily: 'Daily', shared: 'Shared', imported: 'Imported', practice: 'Practice' },
  newGame: 'New',
  undoNewGame: 'Undo new game',
  more: 'More',
  review: 'Review',
  share: 'Share',
  toBeat: (time: string) => `To beat: ${time}`,
  close: 'Close',
  dismiss: 'Dismiss',
  notices: 'Notices',
  reload: 'Reload',
  update: 'Update',
  updateReady: 'A new version is ready. Your game will be kept.',
  screenFailed: (error: unknown) => `That screen could not be opened. ${messageOf(error)}`,
  noAnswer: 'Storage does not answer.',
  cannotSave: (error: unknown) =>
    `Games are not being saved, but you can play on. ${(error as Error)?.name === 'QuotaExceededError' ? 'Storage is full.' : messageOf(error)}`,
  unreadable: (count: number, cause: string) =>
    `${counted(count, 'stored item')} could not be read and will be left untouched. ${cause}`,
  disguise: {
    title: 'Records retention schedule',
    sections: [
      [
        '1. Purpose',
        'This schedule sets out how long each class of record is kept, who is responsible for it, and how it is disposed of.',
      ],
      [
        '2. Scope',
        'It applies to all departments and to records in any form. Where two periods apply, the longer is to be used.',
      ],
      [
        '3. Review',
        'Each department reviews its records in the first quarter and notes any exception on the standard form.',
      ],
    ],
  },
};
