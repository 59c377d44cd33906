// The words of Learn. A circled letter is drawn as the number that has it on the board.
import { formatsFor } from '../../page/language.js';
import type { LessonId } from './lessons.js';
import { datesFor } from '../locales/dates.js';
import { pegs } from './pegs-en.js';
import type { Gestures } from '../../coach/en.js';

const formats = formatsFor('en');
const { number } = formats;
const counted = (count: number, one: string, other = `${one}s`): string => formats.counted(count, { one, other });
const { fromNow } = datesFor('en');

interface LessonWords {
  name: string;
  about: string;
  /** One text for each picture of the example. */
  example(how: Gestures): string[];
}

const lessons: Record<LessonId, LessonWords> = {
  single: {
    name: 'What a number means',
    about: 'It counts the mines around it',
    example: () => [
      'A number counts the mines in the eight cells around it, corners included. So the 1 marked Ⓐ has one mine, in one of the two striped cells.',
      'Ⓑ is a 1 too, and it touches only one covered cell. That cell must be its mine.',
      'With that mine flagged, look at Ⓐ again. It already touches its one mine, so its other covered cell is safe.',
    ],
  },
  flags: {
    name: 'Flags and chords',
    about: 'Open many cells at once',
    example: how => [
      `Ⓐ touches only one covered cell, so that is a mine. A flag marks it, and keeps it from being opened. ${how.flag}`,
      `Ⓑ now has its one flag, so the five ticked cells are safe. One move, called a chord, opens them all. ${how.chord}`,
      'Five cells in one move. A chord trusts your flags: if one is wrong, the chord opens a mine.',
    ],
  },
  '1-1': {
    name: '1-1',
    about: 'The third cell is safe',
    example: () => [
      'Ⓐ is at the edge, so it touches only the two striped cells. One of them is its mine.',
      'Ⓑ touches both of those, and one more. Its only mine is somewhere in the stripes, so that third cell is safe.',
      'It works in any direction. If every covered cell of one 1 also touches another 1, the second one’s other cells are safe.',
    ],
  },
  '1-2': {
    name: '1-2',
    about: 'A mine beyond the 2',
    example: () => [
      'Ⓐ and Ⓑ share the two striped cells. Ⓐ is a 1, so those hold one mine at most.',
      'Ⓑ needs two mines, and the stripes can give it only one. So its third cell is a mine.',
      'Ⓑ’s other mine must be in the stripes. That is Ⓐ’s one mine, so Ⓐ’s third cell is safe.',
    ],
  },
  '1-2-1': {
    name: '1-2-1',
    about: 'The mines face the 1s',
    example: () => [
      'Ⓐ and Ⓑ are a 1-2. So there is a mine beyond the 2, and a safe cell beyond the 1.',
      'Ⓒ and Ⓑ are a 1-2 as well, from the other side. That gives a second mine.',
      'So remember it whole. Along a wall of covered cells, the mines of a 1-2-1 face the two 1s. The other cells that it touches are safe.',
    ],
  },
  '1-2-2-1': {
    name: '1-2-2-1',
    about: 'The mines face the 2s',
    example: () => [
      'Ⓐ and Ⓑ are a 1-2. So there is a mine beyond the 2, and a safe cell beyond the 1.',
      'Ⓓ and Ⓒ are another 1-2, from the other side. That gives a second mine.',
      'So remember it whole. Along a wall of covered cells, the mines of a 1-2-2-1 face the two 2s. The other cells that it touches are safe.',
    ],
  },
  reduction: {
    name: 'Reduction',
    about: 'Subtract the flags',
    example: () => [
      '2-3-2 is no pattern that you know. But Ⓐ, Ⓑ and Ⓒ each touch the flag, so each has one mine already.',
      'Subtract that flag from each number. The small figures show what they still need: 1, 2 and 1.',
      'It is a 1-2-1 in disguise. The mines face Ⓐ and Ⓒ, and the other cells that the three touch are safe.',
    ],
  },
  hole: {
    name: 'Holes',
    about: 'A number inside a wall',
    example: () => [
      'One cell has been opened in this wall, which makes a hole. Ⓐ, in front of it, has its mine in one of the two striped cells.',
      'Ⓑ, in the hole, touches both striped cells, and needs no more mines than Ⓐ does. So the cells behind it are all safe.',
    ],
  },
  pair: {
    name: 'Other pairs',
    about: 'Compare any two numbers',
    example: () => [
      'Any two numbers that share cells can be compared. Ⓐ is a 1, so the striped cells hold one mine at most.',
      'Ⓑ is a 4. It needs at least three mines outside the stripes, and has just three cells there. All are mines.',
      'Ⓑ’s fourth mine is in the stripes. That is Ⓐ’s one mine, so Ⓐ’s other cell is safe.',
    ],
  },
  chain: {
    name: 'Chains',
    about: 'Three numbers or more',
    example: () => [
      'Here no number settles a cell, and no pair does. But Ⓐ’s two cells hold one mine, and Ⓒ’s two hold another.',
      'Ⓑ touches all four of those cells, so both of its mines are among them. Its fifth cell is safe.',
      'If you cannot see it, suppose that a cell is a mine, and follow that through. Here Ⓑ would touch three mines, so the gold cell cannot be one.',
    ],
  },
  count: {
    name: 'Counting mines',
    about: 'For the end of a game',
    example: () => [
      'The numbers allow two answers here: a mine on both gold cells, or just one on the stone between the four numbers.',
      'But the counter at the top says that only one mine is left. Ⓐ needs it, in one of the two cells with its letter.',
      'That leaves no mine for the other cells, so they are safe. When few cells are left, look at the counter.',
    ],
  },
  guess: {
    name: 'Guessing well',
    about: 'Take the smallest risk',
    example: () => [
      'Sometimes no cell is safe. Then compare the risks. Ⓐ’s three cells share one mine, so each has a risk of 1 in 3, or 33%.',
      'The counter says 3, so the other 16 cells share two mines: 1 in 8, or 13%. Here a cell that touches no number is the better guess.',
    ],
  },
  '50-50': {
    name: 'A true 50/50',
    about: 'When thinking cannot help',
    example: () => [
      'The striped cells hold one mine. Ⓐ and Ⓑ touch them both, so neither can say which.',
      'To tell them apart, a number must touch one and not the other. Only the two flagged cells do, and a mine never shows a number.',
      'So nothing will ever settle it. Guess a true 50/50 as soon as you see it: waiting only costs time.',
    ],
  },
  clicking: {
    name: 'Clicking less',
    about: 'When a flag pays',
    example: () => [
      'Fast players make fewer clicks. To open these five safe cells one by one can take five.',
      'One flag and one chord on Ⓐ open all five, in two clicks.',
      'But here a chord on Ⓐ would take two flags, and open one cell: three clicks for one. Just open it, and leave the mines unflagged.',
    ],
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
  back: 'Back',
  tryIt: 'Try it',
  skipToDrills: 'Skip to drills',
  moreDrills: 'More drills',
  nextLesson: 'Next lesson',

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
