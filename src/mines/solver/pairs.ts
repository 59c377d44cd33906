import { MINED, SAFE, type Knowledge } from './knowledge.js';

const BITS = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

/**
 * Looks among the undecided clues for two that decide something together, and says whether it found any.
 * When one needs as many more mines than the other as it has cells of its own, those are mines and the other's are safe.
 * Given a copy to mark them in, it goes on to find all that pairs give from what is known now.
 */
export function deduceFromPair(knowledge: Knowledge, copy?: Knowledge): boolean {
  const { undecided, state, need, room, around } = knowledge;
  const { offsets, shared: masks } = knowledge.pairs;
  const marked = copy ?? knowledge;
  while (undecided.size) {
    const clue = undecided.pop();
    if (!room[clue]) continue;
    let unknown = 0;
    for (let side = 0; side < around.length; side++) unknown |= (state[clue + around[side]] & 1) << side;

    for (let step = 0; step < offsets.length; step++) {
      const shared = BITS[unknown & masks[step]];
      const other = clue + offsets[step];
      if (shared < 2 || !knowledge.isClue(other) || room[clue] + room[other] === 2 * shared) continue;
      const surplus = need[clue] - need[other];
      const fuller = surplus === room[clue] - shared;
      if (!fuller && -surplus !== room[other] - shared) continue;
      marked.markAround(clue, ~masks[step], fuller ? MINED : SAFE);
      marked.markAround(other, ~masks[offsets.length - 1 - step], fuller ? SAFE : MINED);
      if (copy) continue;
      undecided.push(clue);
      return true;
    }
  }
  return marked.unknown < knowledge.unknown;
}
