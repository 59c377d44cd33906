// The words of the hints that give reasons. A peg is named by its letter, or for a screen reader by its place.
import { formatsFor } from '../../../../page/language.js';
import type { PegReason } from '../../../../pegs/reasons/explain.js';

const { counted, list, number } = formatsFor('en');

export type OnePeg = { peg: string };

/** `count` is the number on the first peg. `flips` are left to make, and `dotted` of their pegs have a dot. */
export type StepValues = { pegs: string[]; count: number; flips: number; dotted: number };

const NAMES: Record<PegReason, string> = {
  'two-ways': 'Two ways',
  'only-way': 'Only way',
  loop: 'No loops',
  'early-end': 'Not too soon',
  doors: 'Doors',
  colours: 'Chequerboard',
  'dead-end': 'Dead end',
  split: 'Cut in two',
  fork: 'Fork',
  ready: 'Ready',
  harmless: 'Harmless',
  'goes-first': 'Goes first',
  'has-enough': 'Has enough',
  'needs-all': 'Needs them all',
  'only-way-in': 'Only way in',
  'each-first': 'Each one first',
  circle: 'No circles',
  'what-if': 'What if',
  spoiled: 'Spoiled',
  'cut-off': 'Cut off',
  elimination: 'All else loses',
  search: 'Search',
};

const neighbours = (count: number): string => counted(count, { one: 'neighbour', other: 'neighbours' });
const ALTERNATES = 'A trail steps between dotted and plain pegs by turns.';

export const en = {
  reason: ({ reason }: { reason: PegReason }) => NAMES[reason],
  explain: 'Show me',
  nextStep: 'Next',
  back: 'Back',
  gotIt: 'Got it',
  stepOf: ({ step, steps }: { step: number; steps: number }) => `Step ${number(step)} of ${number(steps)}`,
  pegAt: ({ place }: { place: string }) => `the peg at ${place}`,
  areaAt: ({ places, more }: { places: string[]; more: number }) =>
    `The ringed pegs are at ${places.join('; ')}${more ? `; and ${number(more)} more` : ''}.`,

  lookHere: 'Start with the ringed pegs.',
  aboutArrows: 'An arrow will point from a peg to one that must come after it.',
  wrongMarks: ({ count }: { count: number }) =>
    count > 1
      ? `${number(count)} of your marks are wrong, and are left out.`
      : 'One of your marks is wrong, and is left out.',
  anotherWrongMark: 'Another mark is wrong too: ask again to see why.',
  bySearch: 'No short argument picks a flip here, but a search finds one that wins.',
  allWin: 'Whichever peg you flip next, you can still win.',
  restWin: 'Every other flip loses. With any of the ringed pegs, you can still win.',
  nextFlips: 'Then only the ringed pegs could come next.',
  supposeNext: ({ pegs: [a, b] }: Pick<StepValues, 'pegs'>) => `Suppose you flipped ${b} after ${a}.`,
  wrongMark: ({ pegs: [a, b] }: Pick<StepValues, 'pegs'>) =>
    `Your mark between ${a} and ${b} is wrong, and will be rubbed out. Here is why.`,
  isReady: ({ peg }: OnePeg) => `${peg} has just the white neighbours that it needs. Waiting could only spoil it.`,
  isHarmless: ({ peg }: OnePeg) => `No black number is beside ${peg}, so flipping it can spoil nothing.`,
  goesFirst: ({ peg }: OnePeg) =>
    `${peg} must come before every black number beside it, so flipping it spoils nothing.`,
  isLinked: ({ peg }: OnePeg) => `The pencilled link from the trail to ${peg} is right.`,
  isLeft: ({ peg }: OnePeg) => `Every other flip loses, and that leaves ${peg}.`,
  lostBy: ({ flip, peg }: OnePeg & { flip: number }) =>
    `It was lost at flip ${number(flip)}, when ${peg} turned white. This is the board as it was then.`,
  supposeFlip: ({ peg }: OnePeg) => `Suppose you flipped ${peg}.`,
  lostBySearch: 'No short argument shows why, but a search finds no way to win from here.',

  endsAt: ({ peg }: OnePeg) => `${peg} has only one way, so the trail must end there.`,
  twoWaysStep: ({ pegs }: StepValues) =>
    pegs.length > 1
      ? `${list(pegs)} have only two ways each. The trail must go in and out, so it uses both.`
      : `${pegs[0]} has only two ways. The trail must go in and out, so it uses both.`,
  fullStep: ({ pegs }: StepValues) =>
    pegs.length > 1
      ? `${list(pegs)} have two links each, so their other ways are closed.`
      : `${pegs[0]} has its two links, so its other ways are closed.`,
  onlyWayOnStep: ({ pegs: [a] }: StepValues) => `The trail has only one way on from ${a}.`,
  onlyWayToEndStep: ({ pegs: [a] }: StepValues) => `Only one way leads to ${a}, so the trail ends along it.`,
  goesOnStep: ({ pegs: [a] }: StepValues) =>
    `The trail leaves ${a} by its link, so the other ways from there are closed.`,
  endReachedStep: ({ pegs: [a] }: StepValues) =>
    `The trail ends at ${a} by its link, so the other ways there are closed.`,
  passesThroughStep: ({ pegs: [a] }: StepValues) =>
    `${ALTERNATES} Its last flip must be a dotted one, so it passes through ${a}, and uses both of its two ways.`,
  wouldLoopStep: ({ pegs: [a, b] }: StepValues) =>
    `Links already join ${a} to ${b}. One more between them would close a loop, so that way is closed.`,
  wouldEndStep: ({ pegs: [a, b] }: StepValues) =>
    `A link from ${a} to ${b} would finish the trail too soon, with pegs left over. So that way is closed.`,
  twoDoorsStep:
    'Only two ways join the ringed pegs to the rest. The trail must go in and come out again, so it uses both.',
  oneDoorStep: 'The trail must end among the ringed pegs, and only one way leads in. So it uses that.',
  noWayOnStep: ({ pegs: [a] }: StepValues) => `The trail has no way on from ${a}.`,
  deadEndStep: ({ pegs: [a] }: StepValues) =>
    `${a} has only one way, so the trail could go in but never come out to reach the star.`,
  twoDeadEndsStep: ({ pegs: [a, b] }: StepValues) =>
    `${a} and ${b} are both dead ends, and a trail can end in only one.`,
  splitStep: 'The black pegs are cut in two. No trail can cover both the ringed part and the rest.',
  pocketStep: 'Only one way joins the ringed pegs to the rest. The trail could go in, but never come out to finish.',
  forkStep: ({ pegs: [a] }: StepValues) => `Now ${a} has one link too many, and a trail cannot fork.`,
  loopStep: 'These links close a loop, which the trail could never join.',
  earlyEndStep: 'These links finish the trail too soon, with pegs left over.',
  unevenColoursStep: ({ flips, dotted }: StepValues) =>
    `${ALTERNATES} From here it would flip ${number(Math.ceil(flips / 2))} dotted and ${number(flips >> 1)} plain ones. But there are ${number(dotted)} and ${number(flips - dotted)}.`,
  endColourStep: ({ pegs: [a], flips }: StepValues) =>
    `${ALTERNATES} With ${counted(flips, { one: 'flip', other: 'flips' })} left, the last is a dotted one. But it must end at ${a}, which is plain.`,

  hasEnoughStep: ({ pegs, count }: StepValues) =>
    pegs.length > 1
      ? `${list(pegs)} each have enough neighbours, white or coming before them. So they must come before their others.`
      : `${pegs[0]} has its ${neighbours(count)}, white or coming before it. So it must come before its other neighbours.`,
  needsAllStep: ({ pegs, count }: StepValues) =>
    pegs.length > 1
      ? `${list(pegs)} each need every neighbour that can be white in time. So all of those come first.`
      : count > 1
        ? `${pegs[0]} needs ${number(count)} white neighbours, and only ${number(count)} can be white in time. So they all come first.`
        : `${pegs[0]} needs 1 white neighbour, and only one can be white in time. So that one comes first.`,
  onlyWayInStep: ({ pegs: [a, b] }: StepValues) =>
    `${a} needs a white neighbour to flip, and only ${b} can be that. So ${b} comes first.`,
  wouldCircleStep: ({ pegs: [a, b] }: StepValues) =>
    `The arrows lead from ${a} round to ${b}. So ${a} comes before ${b}.`,
  supposing: ({ pegs: [a, b] }: Pick<StepValues, 'pegs'>) => `Suppose ${a} came before ${b}.`,
  supposeStep: ({ pegs: [a, b] }: StepValues) => `So ${a} cannot come before ${b}. It comes after.`,
  spoiledStep: ({ pegs: [a], count }: StepValues) =>
    `${a} has more than ${counted(count, { one: 'white neighbour', other: 'white neighbours' })} now, so it can never flip.`,
  tooManyStep: ({ pegs: [a], count }: StepValues) =>
    `That puts more than ${neighbours(count)} before ${a}, which spoils it.`,
  tooFewStep: ({ pegs: [a], count }: StepValues) =>
    `${a} needs ${neighbours(count)} before it, and can no longer get that many.`,
  bothFirstStep: ({ pegs: [a, b] }: StepValues) =>
    `${a} and ${b} both have all that they need, so whichever flips first spoils the other.`,
  bothLastStep: ({ pegs: [a, b] }: StepValues) => `${a} and ${b} each need the other first, so neither can ever flip.`,
  noWayInStep: ({ pegs: [a] }: StepValues) => `No neighbour can come before ${a}, so it can never flip.`,
  circleStep: 'The arrows go round in a circle. Each ringed peg waits for another, so none can ever flip.',
  cutOffStep: 'No white peg can ever reach the ringed pegs, so none of them can be the first to flip.',
};

export type HintTexts = typeof en;
