import { MINE_REFUSALS } from '../../../mines/refusals.js';
import type { Grade } from '../../../mines/rules/grades.js';
import type { BoardSize } from '../../../mines/rules/size.js';
import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { Place } from '../../shared/localizer.js';

const { counted, percent, plural } = formatsFor('en');

/** The key of each command, or empty if it has none. */
export type Keys = Record<'open' | 'flag' | 'neighbours' | 'nextNumber' | 'pause', string>;

export const MINES = { one: 'mine', other: 'mines' };
const SIDES = ['above left', 'above', 'above right', 'left', 'here', 'right', 'below left', 'below', 'below right'];

export const sentence = (text: string): string => text[0].toUpperCase() + text.slice(1);
export const mines = (count: number): string => counted(count, MINES);
export const cells = (count: number): string => counted(count, { one: 'cell', other: 'cells' });
export const are = (count: number, one: string, other: string): string => plural(count, { one, other });

export const en = {
  restart: 'New',
  hint: 'Hint',
  pause: 'Pause',
  resume: 'Resume',
  newGame: 'New game',
  paused: 'Paused',
  resumeGame: 'Resume game',
  resumed: 'Resumed',
  close: 'Close',
  result: 'Result',
  place: ({ row, column }: Place) => `row ${row}, column ${column}`,
  wonIn: ({ time }: { time: string }) => `You won in ${time}.`,
  withHelp: 'Played with help.',
  loadFailed: 'A part of the game could not be loaded. Reload the page to try again.',
  failed: 'That did not work, but you can play on.',

  name: 'Minesweeper',
  keys: ({ open, flag, neighbours, nextNumber, pause }: Keys) =>
    `Arrows move. ${[open && `${open} opens`, flag && `${flag} flags`, neighbours && `${neighbours} reads the neighbours`, nextNumber && `${nextNumber} finds the next number`, pause && `${pause} pauses`].filter(Boolean).join(', ')}.`,
  alive: 'Alive',
  won: 'Bingo',
  lost: 'Dead',
  grade: ({ grade }: { grade: Grade }) => sentence(grade),
  stateAndGrade: ({ state, grade }: { state: string; grade: string }) => `${state} · ${grade}`,
  forcedGuess: 'Forced guess',
  minesLeft: ({ count }: { count: number }) => `${plural(count, MINES)} left`,
  dig: 'Dig',
  flag: 'Flag',
  whatIf: 'What if',
  odds: 'Odds',
  zoomIn: 'In',
  zoomOut: 'Out',
  fit: 'Fit',
  covered: 'covered',
  flagged: 'flagged',
  question: 'question mark',
  blank: 'blank',
  tooManyFlags: 'too many flags',
  mine: 'mine',
  hit: 'mine, hit',
  wrong: 'wrong flag',
  start: 'start here',

  opened: ({ count }: { count: number }) => `${cells(count)} opened`,
  openedOne: ({ cell }: { cell: string }) => `Opened: ${cell}`,
  marked: ({ cell, count }: { cell: string; count: number }) => `Now ${cell}, ${mines(count)} left`,
  unchanged: 'Nothing changed',
  neighbours: ({ cells }: { cells: (string | undefined)[] }) =>
    SIDES.flatMap((side, index) => (cells[index] ? `${side}: ${cells[index]}` : [])).join(', '),
  noUnfinished: 'No number has a covered neighbour',

  hitMine: 'You hit a mine.',

  dealing: 'Looking for a board that needs no guess…',
  cancel: 'Cancel',
  playClassic: 'Play a classic board',
  noGuessUnavailable: MINE_REFUSALS.noGuessUnavailable,
  gradeUnavailable: (asked: BoardSize & { grade: Grade; nearest: Grade }) => MINE_REFUSALS.gradeUnavailable(asked),
  playGrade: ({ grade }: { grade: Grade }) => `Play ${grade === 'easy' ? 'an' : 'a'} ${grade} board`,
  wasForced: 'That guess was forced, so it was safe.',
  tooComplex: MINE_REFUSALS.tooComplex(),
  impossiblePosition: MINE_REFUSALS.impossiblePosition(),

  percent: ({ odds }: { odds: number }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }: { percent: string }) => `${percent} chance of a mine`,
  isSafe: 'safe',
  isMine: 'certain mine',
  isNext: 'played next',
  isGuess: 'best guess',
  explain: 'Show me',

  why: 'Why this cell?',
  whyButton: 'Why',
  pickCell: 'Choose a covered cell.',
};

export type BoardTexts = typeof en;
