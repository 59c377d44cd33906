// The sentence for each kind of reasoning.
import type { Contradiction, ExplanationStep, Grounds } from '../../../../mines/explain/explanation.js';
import type { Group } from './en.js';
import { sharedBy } from './scene.js';
import type { Wording } from './wording.js';

const groupsOf = ({ clues, needs }: Grounds, { clue }: Wording): Group[] =>
  clues.map((cell, index) => ({ clue: clue(cell), need: needs[index] }));

const heldBy = ({ needs }: Grounds): number => needs.reduce((sum, need) => sum + need, 0);

function pairText(step: ExplanationStep, { words, clue }: Wording, supposed = false): string {
  const [[first, second], [limit, need], others] = [step.clues.map(clue), step.needs, step.safe.length];
  return step.mined.length
    ? words('pairOverlap', { lesser: first, greater: second, limit, need, clears: others > 0, others, supposed })
    : words('pairSubset', { inner: first, outer: second, need, others, supposed });
}

function countText(step: ExplanationStep, wording: Wording): string {
  const [{ words }, left, groups] = [wording, step.minesLeft!, groupsOf(step, wording)];
  if (!left) return words('countAllFound');
  return step.safe.length
    ? words('countAllMines', { left, groups })
    : words('countFillsRest', { left, groups, held: heldBy(step) });
}

/** For the page that ends a step. */
export function conclusionText(step: ExplanationStep, wording: Wording): string {
  const { technique, clues, needs, safe, supposition } = step;
  const { words, clue } = wording;
  if (supposition) {
    const { cell, mine, contradiction } = supposition;
    const [[broken], tooMany] = [contradiction.clues, contradiction.tooMany];
    return contradiction.technique === 'single'
      ? words('supposing', { mine, place: wording.placeOf(cell), clue: clue(broken), tooMany })
      : words('supposingFails', { mine });
  }
  if (step.exhaustive)
    return technique === 'count'
      ? words('countDecides', { left: step.minesLeft! })
      : words('manyClues', { count: clues.length });
  if (technique === 'count') return countText(step, wording);
  if (technique === '1-2-1') return words('oneTwoOne', { clues: clues.map(clue) });
  if (technique === '1-2-2-1') return words('oneTwoTwoOne', { clues: clues.map(clue) });
  if (technique !== 'single') return pairText(step, wording);
  return needs[0]
    ? words('clueIsFull', { clue: clue(clues[0]), need: needs[0] })
    : words('clueIsMet', { clue: clue(clues[0]), others: safe.length });
}

/** For what follows under a supposition. */
export function consequenceText(step: ExplanationStep, wording: Wording): string {
  if (step.technique !== 'single') return pairText(step, wording, true);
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
