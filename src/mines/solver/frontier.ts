import { UNKNOWN, type Knowledge } from './knowledge.js';

/**
 * The unknown spots beside a set of clues, arranged for counting. Spots that touch the same clues form a box.
 * Boxes linked through clues form a group, and are ordered so that few clues are half done at any point.
 * A clue here is an index into `clueSpots`; lists by clue or by box have eight places for each.
 */
export class Frontier {
  clueCount = 0;
  readonly clueSpots: Int32Array;
  /** Where a half-done clue's remaining need is kept in a state of the sweep. */
  readonly slotOf: Int32Array;
  spotCount = 0;
  readonly spots: Int32Array;
  boxCount = 0;
  readonly boxSize: Uint8Array;
  readonly boxClueCount: Uint8Array;
  readonly boxClues: Int32Array;
  /** The boxes, group after group. */
  readonly order: Int32Array;
  groupCount = 0;
  /** Where each group starts in `order`; one more entry ends the last. */
  readonly groupStart: Int32Array;
  readonly groupSlots: Int32Array;
  /** By spot, its set of clues: a node of a tree in which each node adds one clue. 0 is the empty set. */
  #nodeOf: Int32Array;
  #nodeParent: Int32Array;
  #nodeClue: Int32Array;
  #nodeChild: Int32Array;
  #nodeBox: Int32Array;
  #clueBoxCount: Uint8Array;
  #clueBoxes: Int32Array;
  #unplaced: Uint8Array;
  #placed: Uint8Array;
  #halfDone: Int32Array;

  constructor(spots: number) {
    const byEach = (places = 1): Int32Array => new Int32Array(spots * places);
    const counts = (): Uint8Array => new Uint8Array(spots);
    [
      this.clueSpots,
      this.slotOf,
      this.spots,
      this.order,
      this.groupStart,
      this.groupSlots,
      this.#nodeOf,
      this.#halfDone,
    ] = Array.from({ length: 8 }, () => byEach());
    [this.boxClues, this.#clueBoxes] = [byEach(8), byEach(8)];
    // A node stands for a clue beside an unknown spot, and there are fewer than four such pairs to a spot.
    [this.#nodeParent, this.#nodeClue, this.#nodeChild, this.#nodeBox] = Array.from({ length: 4 }, () => byEach(4));
    [this.boxSize, this.boxClueCount, this.#clueBoxCount, this.#unplaced, this.#placed] = Array.from(
      { length: 5 },
      counts,
    );
  }

  /** The box of a spot, or −1 if none of the clues touches it. */
  boxOf(spot: number): number {
    return this.#nodeBox[this.#nodeOf[spot]];
  }

  /** Arranges the given clues, or else all of them. */
  arrange(knowledge: Knowledge, clues?: readonly number[]): void {
    let count = 0;
    if (clues) for (const spot of clues) this.clueSpots[count++] = spot;
    else
      for (let spot = knowledge.first; spot < knowledge.end; spot++)
        if (knowledge.isClue(spot)) this.clueSpots[count++] = spot;
    this.clueCount = count;
    this.#findClueSets(knowledge);
    this.#makeBoxes();
    this.groupCount = 0;
    this.groupStart[0] = 0;
    for (let clue = 0; clue < count; clue++) if (this.#unplaced[clue]) this.#orderGroup(clue);
  }

  #findClueSets({ state, around }: Knowledge): void {
    const nodeOf = this.#nodeOf;
    const child = this.#nodeChild;
    for (let index = 0; index < this.spotCount; index++) nodeOf[this.spots[index]] = 0;
    let spotCount = 0;
    let nodes = 1;
    child[0] = 0;
    this.#nodeBox[0] = -1;
    for (let clue = 0; clue < this.clueCount; clue++) {
      const firstNode = nodes;
      this.#clueBoxCount[clue] = this.#unplaced[clue] = 0;
      this.slotOf[clue] = -1;
      for (let side = 0; side < around.length; side++) {
        const spot = this.clueSpots[clue] + around[side];
        if (state[spot] !== UNKNOWN) continue;
        const node = nodeOf[spot];
        if (node === 0) this.spots[spotCount++] = spot;
        if (child[node] < firstNode) {
          this.#nodeParent[nodes] = node;
          this.#nodeClue[nodes] = clue;
          this.#nodeBox[nodes] = -1;
          child[nodes] = 0;
          child[node] = nodes++;
        }
        nodeOf[spot] = child[node];
      }
    }
    this.spotCount = spotCount;
  }

  #makeBoxes(): void {
    let boxes = 0;
    for (let index = 0; index < this.spotCount; index++) {
      const node = this.#nodeOf[this.spots[index]];
      if (this.#nodeBox[node] < 0) {
        const box = (this.#nodeBox[node] = boxes++);
        let clues = 0;
        for (let link = node; link !== 0; link = this.#nodeParent[link]) {
          const clue = this.#nodeClue[link];
          this.boxClues[box * 8 + clues++] = clue;
          this.#clueBoxes[clue * 8 + this.#clueBoxCount[clue]++] = box;
          this.#unplaced[clue]++;
        }
        this.boxClueCount[box] = clues;
        this.boxSize[box] = this.#placed[box] = 0;
      }
      this.boxSize[this.#nodeBox[node]]++;
    }
    this.boxCount = boxes;
  }

  /** Finishes one clue at a time, always the half-done one with the fewest boxes to go. */
  #orderGroup(firstClue: number): void {
    const halfDone = this.#halfDone;
    const unplaced = this.#unplaced;
    let next = this.groupStart[this.groupCount];
    let slots = 0;
    for (let current = firstClue; current >= 0;) {
      for (let i = 0; i < this.#clueBoxCount[current]; i++) {
        const box = this.#clueBoxes[current * 8 + i];
        if (this.#placed[box]) continue;
        this.#placed[box] = 1;
        this.order[next++] = box;
        const end = box * 8 + this.boxClueCount[box];
        for (let at = box * 8; at < end; at++) {
          const clue = this.boxClues[at];
          if (this.slotOf[clue] >= 0) continue;
          let slot = 0;
          while (slot < slots && unplaced[halfDone[slot]]) slot++;
          if (slot === slots) slots++;
          halfDone[slot] = clue;
          this.slotOf[clue] = slot;
        }
        for (let at = box * 8; at < end; at++) unplaced[this.boxClues[at]]--;
      }
      current = -1;
      for (let slot = 0, best = Infinity; slot < slots; slot++) {
        const clue = halfDone[slot];
        const rank = unplaced[clue] * this.clueCount + clue;
        if (!unplaced[clue] || rank >= best) continue;
        best = rank;
        current = clue;
      }
    }
    this.groupSlots[this.groupCount++] = slots;
    this.groupStart[this.groupCount] = next;
  }
}
