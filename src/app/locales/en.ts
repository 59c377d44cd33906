import type { Pause } from '../../mines/review/pauses.js';
import type { BoardSize } from '../../mines/rules/size.js';
import { formatsFor } from '../../page/language.js';
import { datesFor } from './dates.js';

const { fullDate, mediumDate } = datesFor('en');

const formats = formatsFor('en');
const { list, number, time } = formats;
export const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, other });

/** A short span of time, as exactly as is needed to tell it from none. */
export const span = (ms: number): string =>
  ms >= 60_000 ? time(ms, 1) : `${number(ms < 1000 ? ms / 1000 : Math.round(ms / 100) / 10)} s`;

export const THINGS_TO_FIND: Record<NonNullable<Pause['toFind']>, string> = {
  single: 'one number',
  '1-1': 'a 1-1',
  '1-2': 'a 1-2',
  '1-2-1': 'a 1-2-1',
  '1-2-2-1': 'a 1-2-2-1',
  hole: 'a hole',
  pair: 'two numbers',
  chain: 'a chain',
  count: 'counting mines',
  guess: 'a forced guess',
  crossing: 'crossing the board',
};

export const en = {
  name: 'Flagstone',
  tabs: { home: 'Play', learn: 'Learn', history: 'History', settings: 'Settings' },
  shortNames: { mines: 'Mines', puzzles: 'Puzzle', pegs: 'Pegs' },
  games: { mines: 'Minesweeper', pegs: 'Peg Reversal', puzzles: 'Puzzles' },
  chapters: { square: 'Hidden', hex: 'Honeycomb', cross: 'Cross', knight: 'Knight' },
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert', master: 'Master' },
  size: ({ width, height, mines }: BoardSize) => `${width}×${height}, ${counted(mines, 'mine')}`,
  deals: { 'no-guess': 'No guess', forgiving: 'Forgiving', classic: 'Classic' },
  grades: { starter: 'To start with', any: 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard', fiendish: 'Fiendish' },
  rules: { classic: 'Classic', trail: 'Trail', tally: 'Tally' },
  /** It is a game's title, which has little room. */
  rulesAndLevel: (rules: string, level: number) => `${rules} · Level ${level}`,
  difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  origins: { daily: 'Daily', shared: 'Shared', imported: 'Imported', practice: 'Practice' },
  newGame: 'New',
  undoNewGame: 'Undo new game',
  more: 'More',
  toBeat: (time: string) => `To beat: ${time}`,
  home: 'Home',
  close: 'Close',
  dismiss: 'Dismiss',
  notices: 'Notices',
  noticeCount: (count: number, further: boolean) => (further ? `${number(count)} more` : counted(count, 'notice')),
  reload: 'Reload',
  retry: 'Try again',
  update: 'Update',
  updateReady: (saved: boolean) => `A new version is ready.${saved ? ' Your game will be kept.' : ''}`,
  updateWouldLose: 'Some of your play is not saved, and updating would lose it. Back it up first.',
  updateAnyway: 'Update anyway',
  screenFailed: (cause: string) => `That screen could not be opened. ${cause}`,
  languageFailed: 'That language could not be loaded. It needs a connection the first time.',
  languageNeedsUpdate: 'That language could not be loaded. Update the app to get it.',
  cannotSave: (cause: string) => `Games are not being saved, but you can play on. ${cause}`,
  unsaved: ({
    finished,
    unfinished,
    settings,
    learning,
  }: Record<'finished' | 'unfinished', number> & Record<'settings' | 'learning', boolean>) =>
    `Not saved yet: ${list([...(finished ? [counted(finished, 'finished game')] : []), ...(unfinished ? [counted(unfinished, 'game in progress', 'games in progress')] : []), ...(settings ? ['your settings'] : []), ...(learning ? ['your progress in Learn'] : [])])}.`,
  /** By an error's code, or the name of one from the browser. */
  failures: {
    'load-failed': 'A part of the app could not be loaded.',
    'solver-failed': 'The solver failed.',
    QuotaExceededError: 'Storage is full.',
    TimeoutError: 'Storage does not answer.',
  },
  unreadable: (count: number, cause: string) =>
    `${counted(count, 'stored item')} could not be read and will be left untouched. ${cause}`,
  wayBack: 'Stray keys have hidden your game. To bring it back, press Escape or tap the heading.',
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

  newToMines: 'New to Minesweeper? Flagstone can teach you.',
  playedInSafari: 'Have you played in Safari?',
  pasteProgress: 'Paste progress',
  takeTutorial: 'Teach me',
  learnIt: 'Learn it',
  custom: 'Custom',
  worksOffline: 'Flagstone works offline here, installed or not.',
  notOffline: 'Flagstone does not work offline here yet.',
  offlineFailed: 'The files for offline play could not be fetched or stored.',
  dailyAgain: 'Try the daily again',
  undoAndGoOn: 'Undo and go on',
  sections: {
    marks: 'Marks and colours',
    play: 'In play',
    controls: 'Touch and mouse',
    keys: 'Keys',
    boss: 'Boss key',
    data: 'Your games',
    app: 'App',
  },
  openElsewhere: 'That game is open in another tab.',
  moveItHere: 'Move it here',
  movedAway: 'Your game has moved to another tab.',
  gameGone: 'That game has ended, or was deleted.',
  caughtUp: 'This game had been played further elsewhere, so the board now shows that.',
  keptBoth: 'This game also went another way elsewhere. Both ways are kept, and the first to end counts.',
  dailyOf: (date: string) => `Daily of ${mediumDate(date)}`,
  calendar: {
    heading: 'Calendar of dailies',
    earlier: 'Earlier month',
    next: 'Later month',
    week: (won: number) => `Calendar of dailies. ${counted(won, 'day')} won this week.`,
    day: (date: string, ...states: string[]) => [fullDate(date), ...states].filter(Boolean).join('. '),
    marks: {
      clean: 'Won clean at the first attempt',
      first: 'Won unaided at the first attempt',
      won: 'Won on a board already seen',
      helped: 'Won with help',
      tried: 'Tried',
    },
    later: 'Won on a later day, which adds nothing to the streak',
    kept: 'In the streak by another daily',
    missed: 'Missed',
    toPlay: 'Today',
    noStreak: 'Win any of today’s to start a streak.',
    about:
      'A day with no sign was missed. Choose any day to play it. Each week rises from easy on Monday to hardest at the weekend.',
  },
  share: 'Share',
  setAside: 'Your other game is waiting in History.',
  backUp: 'Back up',
  progress: (solved: number, unaided: number, total: number) => `${solved} of ${total} solved, ${unaided} unaided.`,
  playAgain: 'Play again',
  playUsual: 'New game',
  review: 'Review',
};

export type AppStrings = typeof en;
