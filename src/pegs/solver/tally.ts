import type { Model } from './model.js';

/**
 * False only if the numbers cannot all be met. Of two black neighbours one flips first. A number that has all it
 * needs goes before its other neighbours, one that needs them all goes after them, and each such order bears on
 * the next number.
 */
function mayBeMet({ size, neighbours, white, whites, wants }: Model): boolean {
  const before = whites.slice();
  const open = neighbours.map((around, peg) => (white[peg] ? [] : around.filter(other => !white[other])));
  const pending = Array.from({ length: size }, (_, peg) => peg).filter(peg => !white[peg]);
  for (const peg of pending) {
    const need = (wants[peg] || 1) - before[peg];
    if (need > open[peg].length || (wants[peg] && need < 0)) return false;
    if (need ? need < open[peg].length : !wants[peg]) continue;
    for (const other of open[peg].splice(0)) {
      open[other].splice(open[other].indexOf(peg), 1);
      before[need ? peg : other]++;
      pending.push(other);
    }
  }
  return true;
}

/** The flips worth trying. It serves the classic rule too, which is Tally without numbers. */
export function tallyChoices(model: Model): number[] {
  const { neighbours, white, wants } = model;
  const moves = model.moves();
  // A number that is ready can only be spoiled by waiting, and a flip beside no number can spoil nothing.
  const sure = moves.find(peg => wants[peg] || neighbours[peg].every(other => white[other] || !wants[other]));
  if (sure !== undefined) return model.spoils(sure) ? [] : [sure];
  return mayBeMet(model) ? moves.filter(peg => !model.spoils(peg)) : [];
}
