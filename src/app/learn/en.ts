// The words of Learn. A circled letter is drawn as the number that has it on the board.
import type { Recipe } from '../../mines/drills/drill.js';
import { formatsFor } from '../../page/language.js';
import type { LessonId } from './lessons.js';
import { datesFor } from '../locales/dates.js';
import { pegs } from './pegs-en.js';

const formats = formatsFor('en');
const { list, number, percent, plural } = formats;
const counted = (count: number, one: string, other = `${one}s`): string => formats.counted(count, { one, other });
const are = (count: number, one: string, other: string): string => plural(count, { one, other });
const { fromNow } = datesFor('en');

type Move = 'reveal' | 'flag' | 'chord';

/** A sentence for each move, that says how to make it. */
export type Gestures = Record<Move, string>;

interface LessonWords {
  name: string;
  about: string;
  /** One text for each picture of the example. */
  example(how: Gestures): string[];
  /** What to look for, by what a drill asks. */
  tips: Partial<Record<Recipe['ask'], string>>;
}

const CLICKS = ['Click', 'Middle-click', 'Right-click'];

const lessons: Record<LessonId, LessonWords> = {
  single: {
    name: 'What a number means',
    about: 'It counts the mines around it',
    example: () => [
      'A number counts the mines in the eight cells around it, corners included. So the 1 marked Ⓐ has one mine, in one of the two striped cells.',
      'Ⓑ is a 1 too, and it touches only one covered cell. That cell must be its mine.',
      'With that mine flagged, look at Ⓐ again. It already touches its one mine, so its other covered cell is safe.',
    ],
    tips: {
      mine: 'Find a 1 that touches just one covered cell, or a 2 that touches just two, and so on. Flagged cells count.',
      safe: 'Find a 1 that already touches a flag, or a 2 that touches two. Its other cells are safe.',
    },
  },
  flags: {
    name: 'Flags and chords',
    about: 'Open many cells at once',
    example: how => [
      `Ⓐ touches only one covered cell, so that is a mine. A flag marks it, and keeps it from being opened. ${how.flag}`,
      `Ⓑ now has its one flag, so the five ticked cells are safe. One move, called a chord, opens them all. ${how.chord}`,
      'Five cells in one move. A chord trusts your flags: if one is wrong, the chord opens a mine.',
    ],
    tips: {
      mine: 'Find a 1 that touches just one covered cell, or a 2 that touches just two.',
      clicks: 'Flag one mine. Then chord on the number that touches all the marked cells.',
    },
  },
  '1-1': {
    name: '1-1',
    about: 'The third cell is safe',
    example: () => [
      'Ⓐ is at the edge, so it touches only the two striped cells. One of them is its mine.',
      'Ⓑ touches both of those, and one more. Its only mine is somewhere in the stripes, so that third cell is safe.',
      'It works in any direction. If every covered cell of one 1 also touches another 1, the second one’s other cells are safe.',
    ],
    tips: { safe: 'Find a 1 whose covered cells all touch a second 1. The second 1’s other cells are safe.' },
  },
  '1-2': {
    name: '1-2',
    about: 'A mine beyond the 2',
    example: () => [
      'Ⓐ and Ⓑ share the two striped cells. Ⓐ is a 1, so those hold one mine at most.',
      'Ⓑ needs two mines, and the stripes can give it only one. So its third cell is a mine.',
      'Ⓑ’s other mine must be in the stripes. That is Ⓐ’s one mine, so Ⓐ’s third cell is safe.',
    ],
    tips: {
      mine: 'Find a 1 and a 2 that share cells. If the 2 has just one cell to itself, that is a mine.',
      safe: 'Find a 1 and a 2 that share cells. If the 2 has just one cell to itself, the cells that only the 1 touches are safe.',
    },
  },
  '1-2-1': {
    name: '1-2-1',
    about: 'The mines face the 1s',
    example: () => [
      'Ⓐ and Ⓑ are a 1-2. So there is a mine beyond the 2, and a safe cell beyond the 1.',
      'Ⓒ and Ⓑ are a 1-2 as well, from the other side. That gives a second mine.',
      'So remember it whole. Along a wall of covered cells, the mines of a 1-2-1 face the two 1s. The other cells that it touches are safe.',
    ],
    tips: {
      safe: 'Find 1-2-1 in a row or a column. The cell that faces the 2 is safe.',
      mine: 'Find 1-2-1 in a row or a column. The mines face the 1s.',
    },
  },
  '1-2-2-1': {
    name: '1-2-2-1',
    about: 'The mines face the 2s',
    example: () => [
      'Ⓐ and Ⓑ are a 1-2. So there is a mine beyond the 2, and a safe cell beyond the 1.',
      'Ⓓ and Ⓒ are another 1-2, from the other side. That gives a second mine.',
      'So remember it whole. Along a wall of covered cells, the mines of a 1-2-2-1 face the two 2s. The other cells that it touches are safe.',
    ],
    tips: {
      safe: 'Find 1-2-2-1 in a row or a column. The cells that face the 1s are safe.',
      mine: 'Find 1-2-2-1 in a row or a column. The mines face the 2s.',
    },
  },
  reduction: {
    name: 'Reduction',
    about: 'Subtract the flags',
    example: () => [
      '2-3-2 is no pattern that you know. But Ⓐ, Ⓑ and Ⓒ each touch the flag, so each has one mine already.',
      'Subtract that flag from each number. The small figures show what they still need: 1, 2 and 1.',
      'It is a 1-2-1 in disguise. The mines face Ⓐ and Ⓒ, and the other cells that the three touch are safe.',
    ],
    tips: { safe: 'Subtract from each number the flags that it touches. Then look for a 1-1 or a 1-2.' },
  },
  hole: {
    name: 'Holes',
    about: 'A number inside a wall',
    example: () => [
      'One cell has been opened in this wall, which makes a hole. Ⓐ, in front of it, has its mine in one of the two striped cells.',
      'Ⓑ, in the hole, touches both striped cells, and needs no more mines than Ⓐ does. So the cells behind it are all safe.',
    ],
    tips: {
      safe: 'Find a number set into a wall. If it needs as many mines as the one in front, and touches all of that one’s cells, its others are safe.',
    },
  },
  pair: {
    name: 'Other pairs',
    about: 'Compare any two numbers',
    example: () => [
      'Any two numbers that share cells can be compared. Ⓐ is a 1, so the striped cells hold one mine at most.',
      'Ⓑ is a 4. It needs at least three mines outside the stripes, and has just three cells there. All are mines.',
      'Ⓑ’s fourth mine is in the stripes. That is Ⓐ’s one mine, so Ⓐ’s other cell is safe.',
    ],
    tips: {
      safe: 'Find two numbers that share cells. How many mines can those cells hold, and what does that leave for the rest?',
    },
  },
  chain: {
    name: 'Chains',
    about: 'Three numbers or more',
    example: () => [
      'Here no number settles a cell, and no pair does. But Ⓐ’s two cells hold one mine, and Ⓒ’s two hold another.',
      'Ⓑ touches all four of those cells, so both of its mines are among them. Its fifth cell is safe.',
      'If you cannot see it, suppose that a cell is a mine, and follow that through. Here Ⓑ would touch three mines, so the gold cell cannot be one.',
    ],
    tips: {
      safe: 'It takes three numbers. Suppose that a cell is a mine, and see whether some number then gets too many mines, or too few.',
    },
  },
  count: {
    name: 'Counting mines',
    about: 'For the end of a game',
    example: () => [
      'The numbers allow two answers here: a mine on both gold cells, or just one on the stone between the four numbers.',
      'But the counter at the top says that only one mine is left. Ⓐ needs it, in one of the two cells with its letter.',
      'That leaves no mine for the other cells, so they are safe. When few cells are left, look at the counter.',
    ],
    tips: { safe: 'The counter at the top shows the mines left. Add up what the numbers need, and see what remains.' },
  },
  guess: {
    name: 'Guessing well',
    about: 'Take the smallest risk',
    example: () => [
      'Sometimes no cell is safe. Then compare the risks. Ⓐ’s three cells share one mine, so each has a risk of 1 in 3, or 33%.',
      'The counter says 3, so the other 16 cells share two mines: 1 in 8, or 13%. Here a cell that touches no number is the better guess.',
    ],
    tips: {
      guess:
        'Judge a cell by its worst number: 1 mine in 3 cells is a risk of 1 in 3. With no number, compare the counter with all the stones.',
    },
  },
  '50-50': {
    name: 'A true 50/50',
    about: 'When thinking cannot help',
    example: () => [
      'The striped cells hold one mine. Ⓐ and Ⓑ touch them both, so neither can say which.',
      'To tell them apart, a number must touch one and not the other. Only the two flagged cells do, and a mine never shows a number.',
      'So nothing will ever settle it. Guess a true 50/50 as soon as you see it: waiting only costs time.',
    ],
    tips: {
      'coin-toss': 'Find two cells that share one mine, where no number could ever tell them apart. Open either.',
    },
  },
  clicking: {
    name: 'Clicking less',
    about: 'When a flag pays',
    example: () => [
      'Fast players make fewer clicks. To open these five safe cells one by one can take five.',
      'One flag and one chord on Ⓐ open all five, in two clicks.',
      'But here a chord on Ⓐ would take two flags, and open one cell: three clicks for one. Just open it, and leave the mines unflagged.',
    ],
    tips: {
      clicks:
        'A flag, a chord and opening a cell are one click each. Take the chord that saves the most, for as long as one saves any.',
    },
  },
};

export const en = {
  lessons,
  pegs,
  groups: { first: 'First steps', patterns: 'Patterns', deeper: 'Going deeper', play: 'Playing well' },
  noSuchLesson: 'There is no lesson at that address.',
  start: 'Start',
  isPassed: 'Passed',
  score: (right: number, of: number) =>
    of < 10 ? `${number(right)} of ${number(of)} right` : `${number(right)} of your last ${number(of)}`,
  toPass: 'Three in a row to pass',
  passed: 'Three in a row: you have passed this lesson.',
  costsMost: (lesson: string) => `“${lesson}” costs you the most`,
  cost: (mistakes: number, losses: number) =>
    `${counted(mistakes, 'mistake')} in your recent games${losses ? `, and ${counted(losses, 'game')} lost` : ''}`,

  example: (step: number, steps: number) => `Example, ${number(step)} of ${number(steps)}`,
  next: 'Next',
  back: 'Back',
  tryIt: 'Try it',
  skipToDrills: 'Skip to drills',
  moreDrills: 'More drills',
  nextLesson: 'Next lesson',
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

  tutorial: {
    name: 'Your first board',
    about: 'Learn to play in a minute',
    stepOf: (step: number, steps: number) => `Step ${number(step)} of ${number(steps)}`,
    steps: {
      open: {
        task: 'Open the marked cell',
        text: 'Mines hide under three of these stones, and you win by opening all the others.',
      },
      flag: {
        task: 'Flag the mine',
        text: 'A number counts the mines that touch it. The ringed 1 touches only one stone, so that is its mine.',
      },
      safe: { task: 'Open the safe cell', text: 'This 1 already touches its one mine, so its other stone is safe.' },
      chord: {
        task: 'Chord on the ringed 1',
        text: 'This 1 has its flag too. A chord opens all its other stones at once.',
      },
      finish: {
        task: 'Find the last safe cell',
        text: 'Two of the stones that are left are mines. Use the numbers, and open the other one.',
      },
    },
    objections: {
      startThere: 'In a real game you can start anywhere. Here, open the marked cell.',
      isMine: 'That is a mine, so the move is taken back. The ringed number has no other stone for it.',
      isSafe: 'That cell is safe, so the flag is taken back. The ringed number has its mine elsewhere.',
      notTouched: 'The ringed number does not touch that cell, so it says nothing about it. The move is taken back.',
      keepFlag: 'That flag is right, so it stays.',
      isFlagged: 'That is your flag, which keeps the mine from being opened.',
      isOpen: 'That cell is open already. Choose a stone that touches the ringed number.',
      chordInstead: 'That cell is safe, like the others around the ringed 1. Open them all in one move.',
      otherNumber: 'Try the chord on the ringed 1.',
    },
    won: 'You won',
    onward: 'Every safe cell is open. That is the whole game. If you are stuck on a board, Hint shows the way.',
    firstLesson: 'First lesson',
    play: 'Play a game',
  },

  puzzles: 'The ladder',
  noTip: 'There are no tips here. Any cell that you can prove safe is right.',
  levelOf: (level: number, levels: number) => `Level ${number(level)} of ${number(levels)}`,
  levelUp: (level: number) => `You are up to level ${number(level)}.`,
  levelDown: (level: number) => `You are back at level ${number(level)}.`,
  run: {
    name: 'Three-minute run',
    best: (best: number) => (best ? `Best: ${number(best)} solved` : 'Positions against the clock'),
    ready: 'Ready?',
    rules:
      'Open a safe cell on as many boards as you can. They get harder as you go, and the third mistake ends the run.',
    start: 'Start',
    standing: (solved: number, lives: number) => `${number(solved)} solved · ${counted(lives, 'life', 'lives')}`,
    result: 'See the result',
    outOfTime: 'Time is up',
    outOfLives: 'That was the third mistake',
    outcome: (solved: number, toBeat: number) =>
      `You solved ${number(solved)}.${!toBeat ? '' : solved > toBeat ? ` That beats your best of ${number(toBeat)}.` : ` Your best is ${number(toBeat)}.`}`,
    again: 'Run again',
  },

  mistakes: {
    name: 'Your mistakes',
    due: (count: number) => `${counted(count, 'position is', 'positions are')} due`,
    looking: 'Looking for them…',
    noneDue: 'None is due',
    about:
      'When you open a mine that the numbers showed, or guess while a cell was safe, that position comes here to be solved.',
    allLearnt: 'You have learnt or dismissed every one.',
    nextReturns: (ms: number) => `The next one comes back ${fromNow(ms)}.`,
    returns: (ms: number) => `This one comes back ${fromNow(ms)}.`,
    learnt: 'This one is learnt, and will not come back.',
    cannotShow: 'This position cannot be shown',
    dismissed: 'That mistake will not come back.',
    tip: (game: string, day: string, move: 'reveal' | 'sureMine' | 'chord' | 'far' | 'mine', isSlip: boolean) =>
      `${game}, ${day}. ${
        {
          reveal: 'You opened the ringed cell, which was not known to be safe.',
          chord: 'You chorded on the ringed number, but your flags were not all proved.',
          sureMine: 'You opened the ringed cell, which the numbers showed to be a mine.',
          far: 'You took a risk elsewhere, while a cell near the ringed number was safe.',
          mine: 'You opened a sure mine near the ringed number.',
        }[move]
      }${isSlip ? ' If it was a slip, dismiss it.' : ''}`,
  },
};

export type LearnStrings = typeof en;
