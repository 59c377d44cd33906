// The words of an explanation.
import type { Technique } from '../../../../mines/explain/explanation.js';
import { formatsFor } from '../../../../page/language.js';
import { MINES, sentence, mines, cells, are } from '../../locales/en.js';
import { runsOf } from '../../../../page/runs.js';

const { counted, list, number, plural } = formatsFor('en');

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
  /** It need not touch the cells that it counts, and a zero is not blank. */
  inPuzzle?: boolean;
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
const flags = (count: number): string => counted(count, { one: 'flag', other: 'flags' });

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
  isClue: 'clue of the hint',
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
  nextStep: 'Next',
  back: 'Back',
  gotIt: 'Got it',
  stepOf: ({ step, steps }: { step: number; steps: number }) => `Step ${step} of ${steps}`,
  technique: ({ name }: { name: Technique }) => TECHNIQUES[name],
  undecided: 'This cell is undecided.',
  chanceIs: ({ percent }: { percent: string }) =>
    `The numbers allow it to be safe or a mine. Its chance of a mine is ${percent}.`,
  safeWasOffered: 'Another cell was safe for sure, as the next step shows.',
  betterWasOffered: 'A better guess was on offer.',
  isCoinToss: 'No other move could ever settle it, so it has to be guessed.',
  nothingCertain: 'No cell is safe for sure.',
  bestGuess: ({ percent }: { place: string; percent: string }) =>
    `The best guess is the cell ringed in gold, where the chance of a mine is ${percent}.`,
  nothingProved: 'No cell is proved safe.',
  usualGuess: 'If mines lie as thickly as usual, the best guess is the cell ringed in gold.',
  countWouldSettle: ({ counts }: { counts: number[] }) =>
    `One would be if the counter of mines showed ${runsOf(counts, 'en')}.`,
  countWouldNotSettle: 'Knowing the number of mines would not change that.',
  restMaySettle: 'The rest of the board may prove one.',
  chanceUnknown: 'Its chance of a mine depends on the number of mines, which is not known.',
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
      ? `${The(clue)} already ${clue.inPuzzle ? 'has' : 'touches'} its ${mines(clue.number)}, so its ${otherCells(others)} safe.`
      : clue.inPuzzle
        ? `${The(clue)} is a zero, so none of its cells is a mine.`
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
    `${The(inner)} needs ${needed(inner, need)}, and only the striped cells can hold ${are(need, 'it', 'them')}. ${The(outer)} ${outer.inPuzzle ? 'counts' : 'touches'} them too and needs just ${needed(outer, need)}, so its ${otherCells(others, supposed)} safe.`,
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
  wouldBeMet: ({ clue }: { clue: Clue }) =>
    `${The(clue)} would already ${clue.inPuzzle ? 'have' : 'touch'} its ${mines(clue.number)}.`,
  wouldBeFull: ({ clue, need }: { clue: Clue; need: number }) =>
    `${The(clue)} would need ${needed(clue, need)}, with only ${cells(need)} left.`,
  cannotBe: 'But that cannot be.',
  clueOverflows: ({ clue, touches }: { clue: Clue; touches: number }) =>
    `${The(clue)} would ${clue.inPuzzle ? 'count' : 'touch'} ${mines(touches)}, and it is a ${clue.number}.`,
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

export type HintTexts = typeof en;
