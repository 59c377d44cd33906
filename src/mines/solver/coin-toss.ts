import { MINED, UNKNOWN, WALL, type Knowledge } from './knowledge.js';
import type { Prover } from './prover.js';

/** Whether no cell outside the two sets, now or when opened, touches more of one than of the other. */
function looksAlike({ around, state }: Knowledge, signs: Map<number, number>): boolean {
  const balance = new Map<number, number>();
  for (const [spot, sign] of signs)
    for (const offset of around) balance.set(spot + offset, (balance.get(spot + offset) ?? 0) + sign);
  for (const [spot, sum] of balance)
    if (sum && !signs.has(spot) && state[spot] !== MINED && state[spot] !== WALL) return false;
  return true;
}

/** Whether two arrangements of mines, on the spots signed 1 or on those signed −1, can never be told apart. */
export const isCoinToss = (knowledge: Knowledge, signs: Map<number, number>): boolean =>
  [...signs.values()].reduce((sum, sign) => sum + sign) === 0 && looksAlike(knowledge, signs);

/** The spots chained to `first` by clues with one mine in two cells, signed by which of the two arrangements mines them. */
function chainFrom(prover: Prover, first: number): Map<number, number> {
  const { need, room } = prover.knowledge;
  const signs = new Map([[first, 1]]);
  for (const [spot, sign] of signs) {
    for (const clue of prover.cluesAround(spot)) {
      if (need[clue] !== 1 || room[clue] !== 2) continue;
      for (const other of prover.unknownAround(clue)) if (!signs.has(other)) signs.set(other, -sign);
    }
  }
  return signs;
}

/**
 * A spot of a 50/50 that no later move can settle. It has to be guessed some time, and what it shows may
 * spare another guess, so it goes first. So do two cells that nothing can tell apart and that hold at most one mine.
 */
export function findCoinToss(prover: Prover): number | undefined {
  const { need, room, state } = prover.knowledge;
  for (const clue of prover.allClues()) {
    if (need[clue] !== 1) continue;
    const spots = prover.unknownAround(clue);
    if (room[clue] === 2 && isCoinToss(prover.knowledge, chainFrom(prover, spots[0]))) return spots[0];
    for (const spot of spots) {
      for (const other of [spot + 1, spot + prover.knowledge.stride]) {
        if (
          state[other] === UNKNOWN &&
          spots.includes(other) &&
          looksAlike(
            prover.knowledge,
            new Map([
              [spot, 1],
              [other, -1],
            ]),
          )
        )
          return spot;
      }
    }
  }
  return undefined;
}
