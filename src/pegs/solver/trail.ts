import type { Model } from './model.js';

/** False only if no trail can cover the black pegs. */
function mayBeCovered(model: Model): boolean {
  const { neighbours, white, parity, head, goal, blacks } = model;
  const next = neighbours[head].filter(peg => !white[peg]);
  // The trail never comes back to its head, so the black pegs must hang together without it.
  const reached = next.slice(0, 1);
  const seen = white.slice();
  seen[reached[0]] = 1;
  let end = goal;
  let likeHead = 0;
  for (const peg of reached) {
    if (parity[peg] === parity[head]) likeHead++;
    // A peg with one way in has no way out, so the trail must end there.
    if (model.blackNeighbours(peg) + Number(next.includes(peg)) < 2) {
      if (end >= 0 && end !== peg) return false;
      end = peg;
    }
    for (const other of neighbours[peg]) if (!seen[other]) seen[reached[reached.push(other) - 1]] = 1;
  }
  // A trail alternates between the colours of a chessboard.
  return (
    reached.length === blacks && likeHead === blacks >> 1 && (end < 0 || (parity[end] ^ parity[head]) === (blacks & 1))
  );
}

/** The flips worth trying, the one with the fewest ways on first. */
export function trailChoices(model: Model): number[] {
  if (model.head >= 0 && !mayBeCovered(model)) return [];
  return model.moves().sort((a, b) => model.blackNeighbours(a) - model.blackNeighbours(b));
}
