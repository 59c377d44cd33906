// The sentence for each kind of reasoning.
import type { Contradiction, ExplanationStep, Grounds } from '../../../../mines/explain/explanation.js';
import type { Group, MineTexts } from '../../locales/en.js';
import { sharedBy } from './scene.js';
import type { Wording } from './wording.js';

/** A key of the strings, and its text. */
export type Reason = [key: keyof MineTexts, text: (wording: Wording) => string];

const groupsOf = ({ clues, needs }: Grounds, { clue }: Wording): Group[] =>
  clues.map((cell, index) => ({ clue: clue(cell), need: needs[index] }));

const heldBy = ({ needs }: Grounds): number => needs.reduce((sum, need) => sum + need, 0);

function pairReason({ clues, needs: [limit, need], safe, mined }: ExplanationStep, supposed = false): Reason {
  const [clears, others] = [safe.length > 0, safe.length];
  if (!mined.length)
    return [
      'pairSubset',
      ({ words, clue }) =>
        words('pairSubset', { inner: clue(clues[0]), outer: clue(clues[1]), need, others, supposed }),
    ];
  return [
    'pairOverlap',
    ({ words, clue }) =>
      words('pairOverlap', { lesser: clue(clues[0]), greater: clue(clues[1]), limit, need, clears, others, supposed }),
  ];
}

function countReason(step: ExplanationStep): Reason {
  const left = step.minesLeft!;
  if (!left) return ['countAllFound', ({ words }) => words('countAllFound')];
  if (step.safe.length)
    return ['countAllMines', wording => wording.words('countAllMines', { left, groups: groupsOf(step, wording) })];
  return [
    'countFillsRest',
    wording => wording.words('countFillsRest', { left, groups: groupsOf(step, wording), held: heldBy(step) }),
  ];
}

/** For a step that takes one page. */
export function reasonFor(step: ExplanationStep): Reason {
  const { technique, clues, needs, safe } = step;
  if (step.exhaustive) return generalReason(step);
  if (technique === 'count') return countReason(step);
  if (technique === '1-2-1') return ['oneTwoOne', ({ words, clue }) => words('oneTwoOne', { clues: clues.map(clue) })];
  if (technique === '1-2-2-1')
    return ['oneTwoTwoOne', ({ words, clue }) => words('oneTwoTwoOne', { clues: clues.map(clue) })];
  if (technique !== 'single') return pairReason(step);
  return needs[0]
    ? ['clueIsFull', ({ words, clue }) => words('clueIsFull', { clue: clue(clues[0]), need: needs[0] })]
    : ['clueIsMet', ({ words, clue }) => words('clueIsMet', { clue: clue(clues[0]), others: safe.length })];
}

function generalReason({ technique, clues, minesLeft }: ExplanationStep): Reason {
  return technique === 'count'
    ? ['countDecides', ({ words }) => words('countDecides', { left: minesLeft! })]
    : ['manyClues', ({ words }) => words('manyClues', { count: clues.length })];
}

/** The whole of a step in the keys that the first release had, for a host that has worded only those. */
export function releasedReasonFor(step: ExplanationStep, placeOf: (cell: number) => string): Reason {
  const { technique, clues, needs, supposition } = step;
  if (technique === '1-2-1' || technique === '1-2-2-1')
    return pairReason({ ...step, clues: clues.slice(0, 2), needs: needs.slice(0, 2) });
  if (!supposition) return technique === 'count' && step.mined.length ? generalReason(step) : reasonFor(step);
  const { cell, mine, consequences, contradiction } = supposition;
  if (technique === 'count' || [...consequences, contradiction].some(each => each.technique !== 'single'))
    return generalReason(step);
  const [[broken], tooMany] = [contradiction.clues, contradiction.tooMany];
  return [
    'supposing',
    ({ words, clue }) =>
      words('supposing', { mine, place: placeOf(cell), clue: { ...clue(broken), place: placeOf(broken) }, tooMany }),
  ];
}

/** For what follows under a supposition. */
export function consequenceText(step: ExplanationStep, wording: Wording): string {
  if (step.technique !== 'single') return pairReason(step, true)[1](wording);
  const [clue, [need]] = [wording.clue(step.clues[0]), step.needs];
  return need ? wording.words('wouldBeFull', { clue, need }) : wording.words('wouldBeMet', { clue });
}

/** `step` is the one whose supposition breaks, and `cells` how many are then undecided. */
export function contradictionText(
  broken: Contradiction,
  step: ExplanationStep,
  cells: number,
  wording: Wording,
): string {
  const { technique, needs, areas, tooMany } = broken;
  const [{ words }, [clue, greater]] = [wording, broken.clues.map(wording.clue)];
  if (technique === 'single')
    return tooMany
      ? words('clueOverflows', { clue, touches: clue.number - needs[0] })
      : words('clueFallsShort', { clue, need: needs[0], room: areas[0].length });
  if (technique === 'pair') {
    const room = areas[1].length - sharedBy(broken).length;
    return words('pairFallsShort', { lesser: clue, greater, limit: needs[0], need: needs[1], room });
  }
  const [left, supposed] = [step.minesLeft!, step.minesLeft! - broken.minesLeft!];
  const count = { left, supposed, groups: groupsOf(broken, wording), held: heldBy(broken) };
  return tooMany
    ? words('countOverflows', count)
    : words('countFallsShort', { ...count, room: cells - areas.flat().length });
}
