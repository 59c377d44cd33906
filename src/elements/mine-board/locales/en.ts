import type { Technique } from '../../../mines/explain/explanation.js';
import type { Grade } from '../../../mines/rules/grades.js';
import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { Place } from '../../shared/localizer.js';

const { counted, list, number, percent, plural } = formatsFor('en');

/** The key of each command, or empty if it has none. */
export type Keys = Record<'open' | 'flag' | 'neighbours' | 'nextNumber' | 'pause', string>;

const MINES = { one: 'mine', other: 'mines' };
const SIDES = ['above left', 'above', 'above right', 'left', 'here', 'right', 'below left', 'below', 'below right'];

const TECHNIQUES: Record<Technique, string> = {
  single: 'One number',
  '1-1': 'Pattern 1-1',
  '1-2': 'Pattern 1-2',
  '1-2-1': 'Pattern 1-2-1',
  '1-2-2-1': 'Pattern 1-2-2-1',
  hole: 'A hole',
  pair: 'Two numbers',
  chain: 'A chain',
  count: 'Counting mines',
};
/** More groups than this are added up from their badges. */
const MOST_GROUPS_LISTED = 6;

/** A number on the board. The place is empty in text for the eye, which follows the letter. */
export interface Clue {
  number: number;
  place: string;
  /** For the eye it is a circled letter, which the board draws in the clue's colour. Empty if it has none. */
  letter: string;
}

/** The cells around a clue that are still undecided, and the mines that they hold. */
export interface Group {
  clue: Clue;
  need: number;
}

export interface Places {
  places: string[];
  /** How many further cells go unnamed. */
  more: number;
}

/** A count under a supposition: of the mines that are `left`, some are `supposed`, and the groups hold `held`. */
export interface SupposedCount {
  left: number;
  supposed: number;
  groups: Group[];
  held: number;
}

const sentence = (text: string): string => text[0].toUpperCase() + text.slice(1);
const mines = (count: number): string => counted(count, MINES);
const cells = (count: number): string => counted(count, { one: 'cell', other: 'cells' });
const flags = (count: number): string => counted(count, { one: 'flag', other: 'flags' });
const are = (count: number, one: string, other: string): string => plural(count, { one, other });

/** A clue when it is first named. After that its letter is enough. */
const the = ({ number, place, letter }: Clue): string =>
  !letter ? `the ${number}${place && ` at ${place}`}` : place ? `${letter}, the ${number} at ${place},` : letter;
const The = (clue: Clue): string => sentence(the(clue));
/** What a clue needs, which is “more” once it touches a known mine. */
const needed = (clue: Clue, need: number): string =>
  `${number(need)} ${need < clue.number ? 'more ' : ''}${plural(need, MINES)}`;
const otherCells = (count: number, supposed = false): string =>
  `other ${are(count, 'cell', 'cells')} ${supposed ? 'would be' : are(count, 'is', 'are')}`;
const placed = ({ places, more }: Places): string => `${places.join('; ')}${more ? `; and ${number(more)} more` : ''}.`;
const minesRemain = (left: number): string => `${mines(left)} ${are(left, 'is', 'are')} left.`;

function groupsHold(groups: Group[], held: number): string {
  const each =
    groups.length > MOST_GROUPS_LISTED ? [] : groups.map(({ clue, need }) => `${the(clue)} needs ${number(need)}`);
  if (groups.length === 1) return `${The(groups[0].clue)} needs ${number(held)}, in the cells with its letter.`;
  return `The lettered cells hold ${number(held)}${each.length ? `: ${list(each)}` : ', by the badges added up'}.`;
}

const supposedCount = ({ left, supposed, groups, held }: SupposedCount): string =>
  `${minesRemain(left)}${supposed ? ` The supposition uses ${number(supposed)}.` : ''}${groups.length ? ` ${groupsHold(groups, held)}` : ''}`;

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
  safeExisted: ({ count, percent }: { count: number; place: string; percent: string }) =>
    `It was a guess, at a risk of ${percent}, while the ticked ${are(count, 'cell was', 'cells were')} safe.`,
  flagWasSafe: ({ percent }: { place: string; percent: string }) =>
    `It was a guess, at a risk of ${percent}, while a cell that you had flagged was safe.`,
  noSafeExisted: ({ percent }: { percent: string }) => `Bad luck: no cell was safe, and your risk was ${percent}.`,
  lostToCoinToss: 'Bad luck: it was a 50/50 that nothing could have settled.',
  lostToLongOdds: ({ percent, best }: { percent: string; best: string }) =>
    `You had to guess, but took a risk of ${percent} where ${best} was on offer.`,
  lostToShownMine: 'The numbers showed that it was a mine.',
  lostToWrongFlag: 'You chorded on a number with a wrong flag beside it.',
  showSafe: 'Show why',

  dealing: 'Looking for a board that needs no guess…',
  cancel: 'Cancel',
  playClassic: 'Play a classic board',
  noGuessUnavailable: ({ width, height, mines }: { width: number; height: number; mines: number }) =>
    `No ${width}×${height}/${mines} board was found that logic can clear from that cell. Try more room or fewer mines, or a classic board.`,
  gradeUnavailable: ({
    width,
    height,
    mines,
    grade,
    nearest,
  }: {
    width: number;
    height: number;
    mines: number;
    grade: Grade;
    nearest: Grade;
  }) =>
    `No ${grade} ${width}×${height}/${mines} board was found from that cell. The nearest grade on offer is ${nearest}.`,
  playGrade: ({ grade }: { grade: Grade }) => `Play ${grade === 'easy' ? 'an' : 'a'} ${grade} board`,
  wasForced: 'That guess was forced, so it was safe.',
  tooTangledToForgive:
    'This position is too tangled to tell whether that guess is forced. If you open the cell, it may be a mine.',
  openAnyway: 'Open it anyway',
  tooComplex: 'This position is too tangled to count exactly. Open a few more cells and try again.',
  impossiblePosition: 'No layout fits this position: its numbers and its count of mines cannot all be right.',

  percent: ({ odds }: { odds: number }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }: { percent: string }) => `${percent} chance of a mine`,
  isSafe: 'safe',
  isMine: 'certain mine',
  isClue: 'clue of the hint',
  isNext: 'played next',
  isGuess: 'best guess',
  guessIsRinged: 'The best guess is ringed in gold',
  isConflicting: 'in conflict',
  cluesConflict: ({ count }: { count: number }) => `No layout fits the ringed ${are(count, 'number', 'numbers')}`,
  countConflicts: ({ count }: { count: number }) =>
    count
      ? `The ringed ${are(count, 'number rules', 'numbers rule')} out this many mines`
      : 'More mines than covered cells',
  isLettered: ({ letter, need }: { letter: string; need: number }) =>
    `${letter} ${need < 0 ? 'has too many mines' : `needs ${number(need)}`}`,
  isSupposed: ({ order, mine }: { order: number; mine: boolean }) =>
    `supposed ${mine ? 'a mine' : 'safe'}, link ${order}`,
  isUnproved: 'not proved',

  startAnywhere: 'Open any cell. The first is always safe.',
  startAtMark: ({ place, aloud }: { place: string; aloud: boolean }) =>
    `Start at the marked cell${aloud ? `, ${place}` : ''}.`,
  lookHere: 'There is a safe cell.',
  lookAtFlag: 'One of your flags is wrong.',
  lookAt: ({ clues }: { clues: Clue[] }) =>
    !clues.length
      ? 'Count the mines that are left.'
      : clues[0].place
        ? `Look at ${list(clues.map(the))}.`
        : `Look at the ringed ${are(clues.length, 'number', 'numbers')}.`,
  explain: 'Show me',
  nextStep: 'Next',
  back: 'Back',
  gotIt: 'Got it',
  stepOf: ({ step, steps }: { step: number; steps: number }) => `Step ${step} of ${steps}`,
  technique: ({ name }: { name: Technique }) => TECHNIQUES[name],

  why: 'Why this cell?',
  whyButton: 'Why',
  pickCell: 'Choose a covered cell.',
  undecided: 'This cell is undecided.',
  chanceIs: ({ percent }: { percent: string }) =>
    `The numbers allow it to be safe or a mine. Its chance of a mine is ${percent}.`,
  safeWasOffered: 'Another cell was safe for sure, as the next step shows.',
  betterWasOffered: 'A better guess was on offer.',
  isCoinToss: 'No other move could ever settle it, so it has to be guessed.',
  nothingCertain: 'No cell is safe for sure.',
  bestGuess: ({ percent }: { place: string; percent: string }) =>
    `The best guess is the cell ringed in gold, where the chance of a mine is ${percent}.`,
  guessIsForgiven: 'But this game is forgiving: any cell that could be safe will be.',
  flagIsUnproved: 'Your flag on it is not proved.',
  flagsUnproved: ({ count }: { count: number }) =>
    are(
      count,
      'The flag marked “?” is not proved, so it is not counted.',
      'The flags marked “?” are not proved, so they are not counted.',
    ),

  flagsSetAside: ({ count }: { count: number }) =>
    `The ${are(count, 'flag marked “?” is', 'flags marked “?” are')} set aside for this proof.`,

  foundSafe: ({ count }: { count: number }) =>
    `The ${are(count, 'cell ticked in green is', 'cells ticked in green are')} safe.`,
  foundMines: ({ count }: { count: number }) => are(count, 'The red cell is a mine.', 'The red cells are mines.'),
  foundWrongFlag: ({ count }: { count: number }) => `The ticked ${are(count, 'flag is', 'flags are')} wrong.`,
  safeAt: (places: Places) => `Safe: ${placed(places)}`,
  minesAt: (places: Places) => `${are(places.places.length, 'Mine', 'Mines')}: ${placed(places)}`,
  sharedAt: (places: Places) => `Striped: ${placed(places)}`,
  cellsAt: (places: Places) => `It is at ${placed(places)}`,

  clueIsMet: ({ clue, others }: { clue: Clue; others: number }) =>
    clue.number
      ? `${The(clue)} already touches its ${mines(clue.number)}, so its ${otherCells(others)} safe.`
      : `${The(clue)} is blank, so it touches no mine.`,
  clueIsFull: ({ clue, need }: { clue: Clue; need: number }) =>
    `${The(clue)} needs ${needed(clue, need)}, and has only ${cells(need)} left for ${are(need, 'it', 'them')}.`,
  cluesAreFull: 'Each ringed number has only as many cells left as it needs mines.',
  /** All that `inner` needs lies in the cells that it shares with `outer`, which needs no more. */
  pairSubset: ({
    inner,
    outer,
    need,
    others,
    supposed,
  }: {
    inner: Clue;
    outer: Clue;
    need: number;
    others: number;
    supposed: boolean;
  }) =>
    `${The(inner)} needs ${needed(inner, need)}, and only the striped cells can hold ${are(need, 'it', 'them')}. ${The(outer)} touches them too and needs just ${needed(outer, need)}, so its ${otherCells(others, supposed)} safe.`,
  /** `lesser` caps the mines of the shared cells at `limit`, so `greater` must fill its own. */
  pairOverlap: ({
    lesser,
    greater,
    limit,
    need,
    clears,
    others,
    supposed,
  }: {
    lesser: Clue;
    greater: Clue;
    limit: number;
    need: number;
    clears: boolean;
    others: number;
    supposed: boolean;
  }) =>
    `${The(lesser)} needs ${needed(lesser, limit)}, so the striped cells hold at most ${number(limit)}. ${The(greater)} needs ${needed(greater, need)}, so its ${otherCells(need - limit, supposed)} ${are(need - limit, 'a mine', 'mines')}${
      clears
        ? ` and the stripes hold the rest. That completes ${lesser.letter}, so its ${otherCells(others, supposed)} safe.`
        : '.'
    }`,
  oneTwoOne: ({ clues: [a, b, c] }: { clues: Clue[] }) =>
    `${The(b)} needs ${needed(b, 2)} in its 3 cells. ${The(a)} and ${the(c)} each need just 1, so the two cannot be side by side, and are at the ends. That completes all three numbers.`,
  oneTwoTwoOne: ({ clues: [a, b, c, d] }: { clues: Clue[] }) =>
    `${The(b)} needs ${needed(b, 2)}, but ${the(a)} allows just 1 in the cells that they share, so the cell facing ${the(c)} is a mine. In the same way, ${c.letter} and ${the(d)} put one facing ${b.letter}. That completes all four numbers.`,

  suppose: ({ mine }: { mine: boolean }) => `Suppose that the gold cell were ${mine ? 'a mine' : 'safe'}.`,
  followSupposition: 'Step on, and see what would follow.',
  wouldFollow: ({ safe, mined }: { safe: number; mined: number }) =>
    `Then the gold ${are(safe + mined, 'cell', 'cells')} would be ${!mined ? 'safe' : safe ? 'as marked' : are(mined, 'a mine', 'mines')}.`,
  wouldBeMet: ({ clue }: { clue: Clue }) => `${The(clue)} would already touch its ${mines(clue.number)}.`,
  wouldBeFull: ({ clue, need }: { clue: Clue; need: number }) =>
    `${The(clue)} would need ${needed(clue, need)}, with only ${cells(need)} left.`,
  cannotBe: 'But that cannot be.',
  clueOverflows: ({ clue, touches }: { clue: Clue; touches: number }) =>
    `${The(clue)} would touch ${mines(touches)}, and it is a ${clue.number}.`,
  clueFallsShort: ({ clue, need, room }: { clue: Clue; need: number; room: number }) =>
    `${The(clue)} would need ${needed(clue, need)}, with ${room ? `only ${cells(room)}` : 'no cell'} left.`,
  pairFallsShort: ({
    lesser,
    greater,
    limit,
    need,
    room,
  }: {
    lesser: Clue;
    greater: Clue;
    limit: number;
    need: number;
    room: number;
  }) =>
    `${The(lesser)} would need ${needed(lesser, limit)}, so the striped cells hold at most ${number(limit)}. ${The(greater)} would need ${needed(greater, need)}, with ${room ? `only ${cells(room)}` : 'no cell'} outside the stripes.`,
  /** Supposing the opposite of the conclusion, and following the clues one by one, breaks `clue`. */
  supposing: ({ mine, clue, tooMany }: { mine: boolean; place: string; clue: Clue; tooMany: boolean }) =>
    `If it were ${mine ? 'a mine' : 'safe'}, ${the(clue)} would end up with too ${tooMany ? 'many' : 'few'} mines.`,
  supposingFails: ({ mine }: { mine: boolean }) =>
    `If it were ${mine ? 'a mine' : 'safe'}, the numbers could not all be met.`,
  manyClues: ({ count }: { count: number }) =>
    `Try placing mines on the striped cells so that all ${count} lettered numbers are met: every way that works agrees on this.`,

  countAllFound: 'No mine is left to find.',
  countAllMines: ({ left, groups }: { left: number; groups: Group[] }) =>
    `${minesRemain(left)} ${groupsHold(groups, left)} That leaves none for the other cells.`,
  countFillsRest: ({ left, groups, held }: { left: number; groups: Group[]; held: number }) =>
    groups.length
      ? `${minesRemain(left)} ${groupsHold(groups, held)} That leaves ${number(left - held)}, and just ${cells(left - held)} with no letter.`
      : `${minesRemain(left)} There ${are(left, 'is', 'are')} just ${cells(left)} for ${are(left, 'it', 'them')}.`,
  countOverflows: (count: SupposedCount) =>
    `${supposedCount(count)} That makes ${number(count.supposed + count.held)}, which is too many.`,
  countFallsShort: (count: SupposedCount & { room: number }) =>
    `${supposedCount(count)} That leaves ${number(count.left - count.supposed - count.held)}, with ${count.room ? `only ${cells(count.room)}` : 'no cell'} to spare.`,
  countDecides: ({ left }: { left: number }) =>
    `${minesRemain(left)} Try placing ${are(left, 'it', 'them')} so that the lettered numbers are met: every way that works agrees on this.`,
  counterDiffers: ({
    counter,
    unproved,
    unflagged,
    setAside,
  }: {
    counter: number;
    unproved: number;
    unflagged: number;
    setAside: boolean;
  }) =>
    `The counter says ${number(counter)}, but it ${[
      unproved &&
        `takes off ${flags(unproved)} that ${are(unproved, 'is', 'are')} ${setAside ? 'set aside here' : 'not proved'}`,
      unflagged && `includes ${mines(unflagged)} found just now with no flag`,
    ]
      .filter(Boolean)
      .join(', and ')}.`,
};

export type MineTexts = typeof en;
