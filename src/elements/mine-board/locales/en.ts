import { formatsFor, type Locale } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { Place } from '../../shared/localizer.js';

const formats = formatsFor('en');
const { counted, list, number, percent, plural } = formats;

/** The key of each command, or empty if it has none. */
type Keys = Record<'open' | 'flag' | 'neighbours' | 'nextNumber' | 'pause', string>;

const MINES = { one: 'mine', other: 'mines' };
const SIDES = ['above left', 'above', 'above right', 'left', 'here', 'right', 'below left', 'below', 'below right'];

/** A number on the board, and where it is. The place is empty in text for the eye, which follows the rings. */
export interface Clue {
  number: number;
  place: string;
}

const the = ({ number, place }: Clue): string => `the ${place ? `${number} at ${place}` : `ringed ${number}`}`;
const sentence = (text: string): string => text[0].toUpperCase() + text.slice(1);
const mines = (count: number): string => counted(count, MINES);
const cells = (count: number): string => counted(count, { one: 'cell', other: 'cells' });
const are = (count: number, one: string, other: string): string => plural(count, { one, other });

/** The second of two clues, told from the first even when they show the same number. */
const theOther = (clue: Clue, first: Clue): string =>
  !clue.place && clue.number === first.number ? `the other ${clue.number}` : the(clue);
const theOne = (clue: Clue, second: Clue): string =>
  !clue.place && clue.number === second.number ? `one ringed ${clue.number}` : the(clue);

const strings = {
  restart: 'New',
  hint: 'Hint',
  pause: 'Pause',
  resume: 'Resume',
  newGame: 'New game',
  paused: 'Paused',
  resumeGame: 'Resume game',
  resumed: 'Resumed',
  close: 'Close',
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
  minesLeft: ({ count }: { count: number }) => `${plural(count, MINES)} left`,
  dig: 'Dig',
  flag: 'Flag',
  odds: 'Odds',
  zoomIn: 'In',
  zoomOut: 'Out',
  fit: 'Fit',
  covered: 'covered',
  flagged: 'flagged',
  question: 'question mark',
  blank: 'blank',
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
  safeExisted: ({ count, place }: { count: number; place: string }) =>
    count > 1
      ? `${number(count)} ticked cells were safe, the nearest at ${place}.`
      : `The ticked cell at ${place} was safe.`,
  flagWasSafe: ({ place }: { place: string }) => `The cell that you flagged at ${place} was safe.`,
  noSafeExisted: 'No cell was certain, so it was a guess.',
  showSafe: 'Show',

  dealing: 'Looking for a board that needs no guess…',
  cancel: 'Cancel',
  playClassic: 'Play a classic board',
  noGuessUnavailable: ({ width, height, mines }: { width: number; height: number; mines: number }) =>
    `No ${width}×${height}/${mines} board was found that logic can clear from that cell. Try more room or fewer mines, or a classic board.`,
  tooComplex: 'This position is too tangled to count exactly. Open a few more cells and try again.',
  impossiblePosition: 'No layout fits this position: its numbers and its count of mines cannot all be right.',

  percent: ({ odds }: { odds: number }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }: { percent: string }) => `${percent} chance of a mine`,
  isSafe: 'safe',
  isMine: 'certain mine',
  isClue: 'clue of the hint',
  isNext: 'played next',
  isGuess: 'best guess',

  startAnywhere: 'Open any cell. The first is always safe.',
  startAtMark: ({ place }: { place: string }) => `Start at the marked cell, ${place}.`,
  lookHere: 'There is a safe cell.',
  lookAtFlag: 'One of your flags is wrong.',
  lookAt: ({ clues }: { clues: Clue[] }) =>
    !clues.length
      ? 'Count the mines that are left.'
      : clues[0].place
        ? `Look at ${list(clues.map(the))}.`
        : `Look at the ringed ${are(clues.length, 'number', 'numbers')}.`,
  explain: 'Why?',
  nextStep: 'Next step',
  stepOf: ({ step, steps }: { step: number; steps: number }) => `Step ${step} of ${steps}.`,
  foundSafe: ({ count }: { count: number }) => `The ticked ${are(count, 'cell is', 'cells are')} safe.`,
  foundMines: ({ count }: { count: number }) => `The dotted ${are(count, 'cell is a mine', 'cells are mines')}.`,
  foundWrongFlag: 'The flag on green is wrong.',
  safeAt: ({ places }: { places: string[] }) => `Safe: ${places.join('; ')}.`,
  minesAt: ({ places }: { places: string[] }) => `${are(places.length, 'Mine', 'Mines')}: ${places.join('; ')}.`,
  sharedAt: ({ places }: { places: string[] }) => `Dashed: ${places.join('; ')}.`,
  clueIsMet: ({ clue }: { clue: Clue }) =>
    clue.number
      ? `${sentence(the(clue))} already touches ${mines(clue.number)}, so its other neighbours are clear.`
      : 'A blank cell has no mine around it.',
  clueIsFull: ({ clue, need }: { clue: Clue; need: number }) =>
    `${sentence(the(clue))} ${need < clue.number ? `needs ${number(need)} more and ` : ''}has only ${cells(need)} where ${are(need, 'a mine', 'mines')} can be.`,
  cluesAreFull: 'Each ringed number has only as many cells left as it needs mines.',
  /** All that `inner` needs lies in the cells that it shares with `outer`, which needs no more. */
  pairSubset: ({ inner, outer, need }: { inner: Clue; outer: Clue; need: number }) =>
    `${sentence(theOne(inner, outer))} must have ${mines(need)} in the dashed cells. That completes ${theOther(outer, inner)}, so its other neighbours are clear.`,
  /** `lesser` caps the mines of the shared cells at `limit`, so `greater` must fill its own. */
  pairOverlap: ({
    lesser,
    greater,
    limit,
    need,
    clears,
  }: {
    lesser: Clue;
    greater: Clue;
    limit: number;
    need: number;
    clears: boolean;
  }) =>
    `${sentence(theOne(lesser, greater))} allows only ${mines(limit)} in the dashed cells, but ${theOther(greater, lesser)} needs ${number(need)}${need < greater.number ? ' more' : ''}, so the rest must be on the ${are(need - limit, 'dot', 'dots')}.${
      clears ? ` The dashed cells then complete the ${lesser.number === greater.number ? 'first' : lesser.number}.` : ''
    }`,
  /** Supposing the opposite of the conclusion, and following the clues one by one, breaks `clue`. */
  supposing: ({ mine, place, clue, tooMany }: { mine: boolean; place: string; clue: Clue; tooMany: boolean }) =>
    `Suppose ${place} were ${mine ? 'a mine' : 'clear'}, and follow the ringed numbers: ${the(clue)} ends up with too ${tooMany ? 'many' : 'few'} mines.`,
  manyClues: ({ count }: { count: number }) =>
    `Try placing mines on the dashed cells so that all ${count} ringed numbers come out right: every way that works agrees on this.`,
  countAllFound: 'By the mine count, every mine has been found.',
  countAllMines: ({ left }: { left: number }) =>
    `By the mine count ${mines(left)} ${are(left, 'is', 'are')} left, and the ringed numbers need ${are(left, 'it', 'them all')} in the dashed cells.`,
  countDecides: ({ left }: { left: number }) =>
    `The mine count decides it: with ${mines(left)} left, the ringed numbers can be satisfied in no other way.`,
  nothingCertain: 'No cell is certain.',
  bestGuess: ({ place, percent }: { place: string; percent: string }) =>
    `The best guess is the ringed cell, ${place}, where the chance of a mine is ${percent}.`,
};

export type MineTexts = typeof strings;

export const en: Locale<MineTexts> = { lang: 'en', dir: 'ltr', formats, strings };
