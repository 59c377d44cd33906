import { formatsFor } from '../../../page/language.js';
import type { PencilMark } from '../../../pegs/pencil.js';
import type { Place } from '../../shared/localizer.js';

const { counted, number } = formatsFor('en');

/** The key of each command, or empty if it has none. */
export type Keys = Record<'flip' | 'undo' | 'redo' | 'pencil' | 'moves' | 'pause', string>;

type MarkKind = PencilMark[2];

const SIDES = { left: 'to the left', right: 'to the right', above: 'above', below: 'below' };
const MARKS = { link: 'linked to', cross: 'not linked to', before: 'before', after: 'after' };

export const en = {
  restart: 'New',
  why: 'Why?',
  area: 'ringed',
  dotted: 'dotted',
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

  name: 'Peg Reversal',
  keys: ({ flip, undo, redo, pencil, moves, pause }: Keys) =>
    `Arrows move. ${[flip && `${flip} flips`, undo && `${undo} undoes`, redo && `${redo} redoes`, pencil && `${pencil} takes up the pencil`, moves && `${moves} lists the moves`, pause && `${pause} pauses`].filter(Boolean).join(', ')}.`,
  toFlip: 'to flip',
  stuck: 'Stuck',
  won: 'Solved',
  undo: 'Undo',
  redo: 'Redo',
  moves: 'Moves',
  black: 'black',
  white: 'white',
  legal: 'can be flipped',
  goal: 'to be flipped last',
  last: 'end of the trail',
  hopeless: 'cannot be won from here',
  needs: ({ count }: { count: number }) =>
    `needs ${counted(count, { one: 'white neighbour', other: 'white neighbours' })}`,
  flipped: ({ count }: { count: number }) => `Flipped, ${number(count)} to go`,
  undone: ({ count }: { count: number }) => `Undone, ${number(count)} to go`,
  choose: 'Choose the peg that starts white.',
  classic: 'Flip every peg to white. A peg flips when a white one is beside it.',
  trail: 'Flip every peg in one trail: each next to the last.',
  tally: 'Flip every peg. A number flips only with exactly that many white neighbours.',
  trailToGoal: 'Flip every peg in one trail, each next to the last, and end on the star.',
  suggested: 'suggested',
  suggestion: 'This can still be won.',
  suggestionAt: ({ place }: { place: string }) => `Flip the dashed peg, at ${place}.`,
  lostPosition: 'This position is lost.',
  neverWinnable: 'It could not be won from its start.',
  undoToWinnable: ({ count }: { count: number }) =>
    `Undo ${counted(count, { one: 'flip', other: 'flips' })} to a winnable board`,
  unknownOutlook: 'This board is too large to solve from here. Try again after a few more flips.',
  markWinnable: 'Which still win?',
  winnable: 'Wins',
  lost: 'Lost',
  unknown: 'Unknown',
  hopelessStart: 'No trail from a struck-out peg can cover the board.',
  noMoves: 'No peg can be flipped.',
  undoLast: 'Undo',
  startOver: 'Start over',
  nextBoards: 'Next boards',
  spoiled: 'spoiled',
  alreadyWhite: 'That peg is already white.',
  noWhiteNeighbour: 'That peg has no white peg above, below, left or right of it.',
  offTrail: 'That peg is not next to the one flipped last.',
  goalTooSoon: 'The starred peg must be flipped last.',
  tooFew: 'That peg has fewer white neighbours than its number.',
  tooMany: 'That peg has more white neighbours than its number. Undo to save it.',
  spoiledNumbers: ({ count }: { count: number }): string =>
    count > 1
      ? 'The crossed numbers have too many white neighbours, so they can never flip.'
      : 'The crossed number has too many white neighbours, so it can never flip.',
  chooseAnother: 'Choose another peg.',
  countsAsHelp: 'This counts as help.',
  dealing: 'Making a puzzle…',
  notDealt: 'No puzzle was made.',
  cancel: 'Cancel',
  tryAgain: 'Try again',

  pencil: 'Pencil',
  clearMarks: 'Clear',
  strokeUndone: 'The stroke is undone.',
  trailPencil: 'Drag from a peg to the next, or tap the two, to link them. Do it again to cross the link out.',
  tallyPencil: 'Drag from a peg to the next, or tap the two, to note that the first comes first.',
  pencilFrom: 'Drawing from here. Choose a neighbour.',
  pencilLifted: 'Choose a black peg to draw from.',
  drawn: ({ kind, first, second }: { kind?: MarkKind; first: string; second: string }) =>
    kind ? `The peg at ${first} is ${MARKS[kind]} the one at ${second}.` : 'Rubbed out.',
  marked: ({ kind, side }: { kind: MarkKind | 'after'; side: keyof typeof SIDES }) =>
    `${MARKS[kind]} the peg ${SIDES[side]}`,
};

export type BoardTexts = typeof en;
