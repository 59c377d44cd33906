import { formatsFor } from '../../../page/language.js';
import { counted } from '../../locales/en.js';

const { list, number } = formatsFor('en');

export const en = {
  reviewing: 'Reviewing…',
  cancel: 'Cancel',
  reviewCancelled: 'The review was cancelled, so the moves have no verdicts.',
  speed: 'Speed of the replay',
  times: (factor: number) => `${{ 0.25: '¼', 0.5: '½' }[factor] ?? number(factor)}×`,
  coach: {
    safety: 'Safety',
    speed: 'Speed',
    summary: (clicks: number, wasted: number) => `Clicks: ${number(clicks)}, of which wasted: ${number(wasted)}.`,
    paused: (time: string) => `Pauses took ${time} beyond your usual pace.`,
    'missed-chord': 'Opened singly, with a chord ready',
    'unused-flag': 'Flags that no chord used',
    nothing: 'Clicks that did nothing',
    missedChord: 'One chord on the ringed number would have opened the numbered cells. You opened them one at a time.',
    unusedFlag: 'You flagged the ringed cell, and no chord used that flag. Chord with it, or leave it out.',
    markedNothing: 'This click, on the ringed cell, left no flag that stayed.',
    before: (pause: string) => `Before this move: ${pause}.`,
    fewest: 'Fewest clicks found',
    knowing: 'knowing the mines',
    otherwise: (time: string) => `${time} on other moves`,
    knowsMines: 'This way knows where the mines are, which no player does.',
  },
  analyse: 'Analyse',
  timeline: 'Timeline',
  movesShown: (shown: number, total: number) => `After ${number(shown)} of ${counted(total, 'move')}`,
  moveOf: (move: number, total: number) => `Move ${number(move)} of ${number(total)}.`,
  previousMove: 'Previous move',
  nextMove: 'Next move',
  wholeBoard: 'Whole board',
  playReplay: 'Play',
  nextGuess: 'Next guess',
  verdicts: {
    certain: 'Certain to be safe.',
    'forced-guess': (odds: string, best: string) =>
      `A forced guess, where the chance of a mine was ${odds}. ${best ? `The safest cell had ${best}.` : 'No cell was safer.'}`,
    'needless-guess': (odds: string) =>
      `A guess you did not need: its chance of a mine was ${odds}, while another cell was safe.`,
    'provable-mine': 'A mine that the numbers showed.',
  },
  coinToss: 'A forced guess: a 50/50 that nothing could ever settle.',
  forgiven: (odds: string) =>
    `A forced guess, which this game forgives. In a classic game its risk would have been ${odds}.`,
  showWhy: 'Show why',
  marking: 'A mark, which opened nothing.',
  openedNothing: 'This click opened nothing.',
  noVerdict: 'No verdict: the position was too tangled to count.',
  wonWith: (forced: number, needless: number) =>
    forced + needless
      ? `Won, with ${list([...(forced ? [counted(forced, 'forced guess', 'forced guesses')] : []), ...(needless ? [counted(needless, 'needless guess', 'needless guesses')] : [])])}.`
      : 'Won by logic alone, without one guess.',
  solvedWith: (mistakes: number) => `Solved, with ${counted(mistakes, 'mistake')}.`,
  triedFirst: 'Just before, you tried a cell that was not proved safe. It is marked “!”.',
  notProved: 'tried, but not proved safe',
  slightlyLess: 'slightly less',
  hadHelp: 'It was played with help.',
  leftUnfinished: 'This game was not finished.',
  lostUnjudged: 'Lost, in a position too tangled to judge.',
  /** Each is given the risk of the last move, and the least risk that was on offer. */
  causes: {
    'bad-luck': (odds: string) => `Bad luck: no cell was safe, and your risk was ${odds}.`,
    'long-odds': (odds: string, best: string) =>
      `You had to guess, but took a risk of ${odds} where ${best} was on offer.`,
    'needless-guess': (odds: string) =>
      `A mistake: the last move was a guess, at a risk of ${odds}, while another cell was safe.`,
    'provable-mine': () => 'A mistake: the last move opened a mine that the numbers showed.',
    'wrong-flag': () => 'The last move chorded on a number with a wrong flag beside it.',
  },
  lostToCoinToss: 'Bad luck: it was a 50/50 that nothing could have settled.',
};
