// The words of the coach.
import { formatsFor } from '../page/language.js';
import type { DrillName } from './recipes.js';
import type { Recipe } from '../mines/drills/drill.js';

const formats = formatsFor('en');
const { list, number, percent, plural } = formats;
const counted = (count: number, one: string, other = `${one}s`): string => formats.counted(count, { one, other });
const are = (count: number, one: string, other: string): string => plural(count, { one, other });

type Move = 'reveal' | 'flag' | 'chord';

/** A sentence for each move, that says how to make it. */
export type Gestures = Record<Move, string>;

const CLICKS = ['Click', 'Middle-click', 'Right-click'];

/** What to look for, by what a drill asks. */
const tips: Record<DrillName, Partial<Record<Recipe['ask'], string>>> = {
  single: {
    mine: 'Find a 1 that touches just one covered cell, or a 2 that touches just two, and so on. Flagged cells count.',
    safe: 'Find a 1 that already touches a flag, or a 2 that touches two. Its other cells are safe.',
  },
  flags: {
    mine: 'Find a 1 that touches just one covered cell, or a 2 that touches just two.',
    clicks: 'Flag one mine. Then chord on the number that touches all the marked cells.',
  },
  '1-1': { safe: 'Find a 1 whose covered cells all touch a second 1. The second 1’s other cells are safe.' },
  '1-2': {
    mine: 'Find a 1 and a 2 that share cells. If the 2 has just one cell to itself, that is a mine.',
    safe: 'Find a 1 and a 2 that share cells. If the 2 has just one cell to itself, the cells that only the 1 touches are safe.',
  },
  '1-2-1': {
    safe: 'Find 1-2-1 in a row or a column. The cell that faces the 2 is safe.',
    mine: 'Find 1-2-1 in a row or a column. The mines face the 1s.',
  },
  '1-2-2-1': {
    safe: 'Find 1-2-2-1 in a row or a column. The cells that face the 1s are safe.',
    mine: 'Find 1-2-2-1 in a row or a column. The mines face the 2s.',
  },
  reduction: { safe: 'Subtract from each number the flags that it touches. Then look for a 1-1 or a 1-2.' },
  hole: {
    safe: 'Find a number set into a wall. If it needs as many mines as the one in front, and touches all of that one’s cells, its others are safe.',
  },
  pair: {
    safe: 'Find two numbers that share cells. How many mines can those cells hold, and what does that leave for the rest?',
  },
  chain: {
    safe: 'It takes three numbers. Suppose that a cell is a mine, and see whether some number then gets too many mines, or too few.',
  },
  count: { safe: 'The counter at the top shows the mines left. Add up what the numbers need, and see what remains.' },
  guess: {
    guess:
      'Judge a cell by its worst number: 1 mine in 3 cells is a risk of 1 in 3. With no number, compare the counter with all the stones.',
  },
  '50-50': {
    'coin-toss': 'Find two cells that share one mine, where no number could ever tell them apart. Open either.',
  },
  clicking: {
    clicks:
      'A flag, a chord and opening a cell are one click each. Take the chord that saves the most, for as long as one saves any.',
  },
};

export const en = {
  tips,
  drill: {
    name: 'Minesweeper exercises',
    progress: (step: number, steps: number) => `${step} of ${steps}`,
    minesLeft: (count: number) => `Mines left: ${count}`,
    flag: 'Flag',
    result: 'See the result',
    score: (right: number, count: number) => `${right} of ${count} right`,
    again: 'Start again',
    share: 'Share the score',
    copied: 'The line is copied.',
    copyIt: 'Select the line to copy it.',
    badPosition: (position: number) => `Position ${position} is left out.`,
    nothingProvable: 'It has no cell that can be proved.',
  },
  next: 'Next',
  showMe: 'Show me',
  showAnswer: 'Show the answer',
  why: 'Show why',
  gestures: {
    touch: (tapOpens: boolean): Gestures => ({
      reveal: tapOpens ? 'To open a cell, tap it.' : 'To open a cell, hold it down.',
      flag: tapOpens ? 'To flag a cell, hold it down.' : 'To flag a cell, tap it.',
      chord: 'To chord, tap the number.',
    }),
    /** Given the button for each move: 0 left, 1 middle, 2 right. */
    mouse: ({ reveal, flag, chord }: Record<Move, number>): Gestures => ({
      reveal: `${CLICKS[reveal]} a cell to open it.`,
      flag: `${CLICKS[flag]} a cell to flag it.`,
      chord: `${CLICKS[chord]} the number to chord.`,
    }),
    keyboard: (open: string, flag: string): Gestures => ({
      reveal: `Go to a cell with the arrow keys, and press ${open} to open it.`,
      flag: `Go to a cell and press ${flag} to flag it.`,
      chord: `Go to the number and press ${open} to chord.`,
    }),
  },
  /** What a screen reader says of a marked cell. */
  marks: {
    safe: 'safe',
    mine: 'mine',
    striped: 'striped',
    ringed: 'ringed',
    chosen: 'your choice',
    played: 'the move that you played',
    target: 'to be opened',
    best: 'ringed in gold',
    supposed: 'gold, supposed a mine',
    supposedSafe: 'gold, supposed safe',
    possible: 'supposed a mine',
    possiblySafe: 'supposed safe',
    lettered: (letter: string, need?: string) => (need ? `${letter}, which still needs ${need}` : letter),
    grouped: (letter: string) => `a cell of ${letter}`,
    risk: (odds: number) => `${percent(odds)} chance of a mine`,
    click: (order: number, move: Move) => `click ${order}, ${{ reveal: 'open', flag: 'flag', chord: 'chord' }[move]}`,
  },
  markAt: (mark: string, row: number, column: number) => `Row ${row}, column ${column}: ${mark}.`,
  tasks: {
    safe: 'Open a safe cell',
    mine: 'Flag a mine',
    guess: 'Open the safest cell',
    'coin-toss': 'Find the true 50/50',
  },
  openInClicks: (clicks: number) => `Open the marked cells in ${counted(clicks, 'click')}`,
  clicksSoFar: (clicks: number) => `${counted(clicks, 'click')} so far.`,
  isFlagged: 'That cell has a flag, and a flag can be wrong. Take it off to open the cell.',
  wouldOpen: 'That would open the cell, and here you are to flag one.',
  onlyTargets: 'That would open a cell with no mark, so it was not played.',
  risksAreRough: 'That is a rough guide; the percentages are exact.',
  roughRisks: {
    /** Each is given so many mines among so many cells. */
    best: (mines: number, cells: number) =>
      `The worst number at the gold ring needs only ${counted(mines, 'mine', 'mines')} in ${counted(cells, 'cell', 'cells')}.`,
    bestAway: (mines: number, cells: number) =>
      `A gold cell touches no number, and the board has ${counted(mines, 'mine', 'mines')} in ${counted(cells, 'cell', 'cells')}.`,
    yours: (mines: number, cells: number) =>
      `A number beside your cell needs ${counted(mines, 'mine', 'mines')} in ${counted(cells, 'cell', 'cells')}.`,
    yoursAway: (mines: number, cells: number) =>
      `Your cell touches no number, but the board has ${counted(mines, 'mine', 'mines')} in ${counted(cells, 'cell', 'cells')}.`,
  },
  verdicts: {
    shown: 'The answer',
    safe: {
      right: 'Right: it is safe',
      wrong: 'That cell is a mine',
      unproved: 'That cell could be a mine',
      others: (count: number) =>
        count
          ? `The other ${are(count, 'ticked cell was', 'ticked cells were')} safe too.`
          : 'It was the only safe cell.',
      answers: (count: number) => `The ${are(count, 'ticked cell was', 'ticked cells were')} safe.`,
      counterexample:
        'The dashed cells show one way that the mines could lie. It fits every number, and puts a mine on your cell, in gold.',
    },
    mine: {
      right: 'Right: it is a mine',
      wrong: 'That cell is safe',
      unproved: 'That cell could be safe',
      others: (count: number) =>
        count
          ? `The other red ${are(count, 'cell is a mine', 'cells are mines')} too.`
          : 'It was the only one that could be proved.',
      answers: (count: number) => `The red ${are(count, 'cell is a mine', 'cells are mines')} for sure.`,
      counterexample:
        'The dashed cells show one way that the mines could lie. It fits every number, and leaves your cell, in gold, safe.',
    },
    guess: {
      right: 'A good guess',
      wrong: 'There was a safer cell',
      good: (odds: number) =>
        `Your risk was ${percent(odds)}. Each stone shows its chance of a mine, and the best are ringed in gold.`,
      bad: (odds: number) => `Your risk was ${percent(odds)}.`,
      answer: (odds: number) => `Each stone shows its chance of a mine. The least is ${percent(odds)}, ringed in gold.`,
    },
    'coin-toss': {
      right: 'Right: that is the 50/50',
      wrong: 'That is not the 50/50',
      good: () => 'No number could ever tell the two ringed cells apart, so it had to be guessed.',
      bad: (odds: number) =>
        odds === 0.5 ? 'Its risk is 50% too, but more play may change that.' : `Its risk is ${percent(odds)}.`,
      answer: () => 'The 50/50 is the two cells ringed in gold: no number could ever tell them apart.',
    },
    clicks: {
      right: (clicks: number) => `Right: ${counted(clicks, 'click')}`,
      good: 'No click was wasted.',
      slow: (clicks: number, fewest: number) => `${counted(clicks, 'click')}, where ${number(fewest)} would do`,
      way: ({ flag, chord, reveal }: Record<Move, number>) =>
        `Follow the small figures: ${list([
          `flag the red ${are(flag, 'cell', 'cells')}`,
          `chord on the ringed ${are(chord, 'number', 'numbers')}`,
          ...(reveal ? [`open the ticked ${are(reveal, 'cell', 'cells')}`] : []),
        ])}.`,
    },
  },
  noTip: 'There are no tips here. Any cell that you can prove safe is right.',
};

export type CoachWords = typeof en;
