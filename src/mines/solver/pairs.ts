import { MINED, SAFE, type Knowledge } from './knowledge.js';

const SIDES = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];
const SPAN = [-2, -1, 0, 1, 2];
/** Where a clue can be that shares a neighbour with another. The list read backward gives the opposite steps. */
const STEPS = SPAN.flatMap(y => SPAN.flatMap(x => (x || y ? [[x, y]] : [])));
const STEP_X = Int8Array.from(STEPS, ([x]) => x);
const STEP_Y = Int8Array.from(STEPS, ([, y]) => y);
/** By step, which of a clue's neighbours the other clue touches too, as a bit for each side. */
const SHARED = Uint8Array.from(STEPS, ([x, y]) =>
  SIDES.reduce(
    (mask, [sideX, sideY], side) => (Math.abs(sideX - x) < 2 && Math.abs(sideY - y) < 2 ? mask | (1 << side) : mask),
    0,
  ),
);
const BITS = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

/**
 * Looks among the undecided clues for two that decide something together, and says whether it found any.
 * When one needs as many more mines than the other as it has cells of its own, those are mines and the other's are safe.
 */
export function deduceFromPair(knowledge: Knowledge): boolean {
  const { undecided, state, need, room, around, stride } = knowledge;
  while (undecided.size) {
    const clue = undecided.pop();
    if (!room[clue]) continue;
    let unknown = 0;
    for (let side = 0; side < 8; side++) unknown |= (state[clue + around[side]] & 1) << side;
    for (let step = 0; step < 24; step++) {
      const shared = BITS[unknown & SHARED[step]];
      const other = clue + STEP_Y[step] * stride + STEP_X[step];
      if (shared < 2 || !knowledge.isClue(other) || room[clue] + room[other] === 2 * shared) continue;
      const surplus = need[clue] - need[other];
      const fuller = surplus === room[clue] - shared;
      if (!fuller && -surplus !== room[other] - shared) continue;
      knowledge.markAround(clue, ~SHARED[step], fuller ? MINED : SAFE);
      knowledge.markAround(other, ~SHARED[23 - step], fuller ? SAFE : MINED);
      undecided.push(clue);
      return true;
    }
  }
  return false;
}
