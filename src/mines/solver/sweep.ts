import type { Frontier } from './frontier.js';
import type { Knowledge } from './knowledge.js';
import { grown, tooComplex } from './limits.js';
import { CHOOSE, type Weights } from './weights.js';

/** A key packs the needs of the half-done clues, four bits each and seven to a word, which stays a small integer. */
const SLOTS_PER_WORD = 7;
const MAX_WORDS = 64;
const START_LENGTH = 1024;
/** What making a transition, or adding two logarithms, costs beside adding two doubles. */
const TRANSITION_COST = 12;
export const LOGARITHM_COST = 8;

/**
 * Counts a group's arrangements box by box. Partial arrangements that leave the half-done clues with the same
 * needs are one state, which holds a weight for each number of mines placed so far. The transitions are kept,
 * so that a pass back over them gives the odds of every box.
 */
export class Sweep {
  /** By state: the fewest and most mines placed, and where the weight for the fewest is. */
  low = new Int32Array(START_LENGTH);
  high = new Int32Array(START_LENGTH);
  offset = new Int32Array(START_LENGTH);
  /** The ways to reach a state, and the ways to go on from it to a whole layout. */
  reach = new Float64Array(START_LENGTH);
  finish = new Float64Array(START_LENGTH);
  work = 0;
  #maxWork = 0;
  #frontier: Frontier;
  #weights: Weights;
  #states = 0;
  #values = 0;
  #edges = 0;
  #edgeFrom = new Int32Array(START_LENGTH);
  /** The state reached, times 16, plus the mines put in the box. */
  #edgeTo = new Int32Array(START_LENGTH);
  /** By place in the frontier's order, the box's first transition. */
  #firstEdge: Int32Array;
  /** By clue, how many of its spots are in boxes not yet swept. */
  #ahead: Int8Array;
  #keys = new Int32Array(START_LENGTH);
  #nextKeys = new Int32Array(START_LENGTH);
  /** An open hash table of states, offset by `#epoch` so that it need never be cleared between boxes. */
  #table = new Int32Array(START_LENGTH);
  #epoch = 1;
  /** By word of a key: the needs of the clues that this box starts, and what one mine in it takes away. */
  #entering = new Int32Array(MAX_WORDS);
  #perMine = new Int32Array(MAX_WORDS);

  constructor(frontier: Frontier, weights: Weights) {
    this.#frontier = frontier;
    this.#weights = weights;
    this.#firstEdge = new Int32Array(frontier.order.length);
    this.#ahead = new Int8Array(frontier.order.length);
  }

  restart(knowledge: Knowledge, maxWork: number): void {
    this.#epoch += this.#states;
    if (this.#epoch > 1 << 29) {
      this.#epoch = 1;
      this.#table.fill(0);
    }
    this.#states = this.#values = this.#edges = 0;
    this.#maxWork = maxWork;
    const { clueCount, clueSpots } = this.#frontier;
    for (let clue = 0; clue < clueCount; clue++) this.#ahead[clue] = knowledge.room[clueSpots[clue]];
  }

  spend(work: number): void {
    if ((this.work += work) > this.#maxWork) throw tooComplex();
  }

  /** Sweeps a group, and returns its last state, or −1 if its clues cannot all be met. */
  forward(knowledge: Knowledge, group: number): number {
    const { groupStart, groupSlots } = this.#frontier;
    const words = Math.ceil(groupSlots[group] / SLOTS_PER_WORD);
    if (words > MAX_WORDS) throw tooComplex();
    for (let word = 0; word < words; word++) this.#keys[word] = 0;
    let layer = this.addState(0, 0);
    this.reach[this.offset[layer]] = this.#weights.one;
    for (let place = groupStart[group]; place < groupStart[group + 1]; place++) {
      const nextLayer = this.#states;
      this.#firstEdge[place] = this.#edges;
      this.#branch(knowledge, this.#frontier.order[place], layer, words);
      if (this.#states === nextLayer) return -1;
      this.#firstEdge[place + 1] = this.#edges;
      for (let state = nextLayer; state < this.#states; state++) this.#allot(state);
      this.#carry(place);
      layer = nextLayer;
    }
    return layer;
  }

  /** Sweeps back from the `finish` weights of a group's last state. False if a weight overflowed. */
  backward(group: number, boxOdds: Float64Array): boolean {
    const { groupStart, order, boxSize } = this.#frontier;
    const { low, high, offset, reach, finish } = this;
    const weights = this.#weights;
    for (let place = groupStart[group + 1] - 1; place >= groupStart[group]; place--) {
      const size = boxSize[order[place]];
      let mined = weights.zero;
      let clear = weights.zero;
      for (let edge = this.#firstEdge[place]; edge < this.#firstEdge[place + 1]; edge++) {
        const from = this.#edgeFrom[edge];
        const to = this.#edgeTo[edge] >> 4;
        const mines = this.#edgeTo[edge] & 15;
        const ways = weights.of(CHOOSE[size * 9 + mines]);
        const shift = offset[to] + low[from] + mines - low[to] - offset[from];
        let layouts = weights.zero;
        for (let at = offset[from], last = at + high[from] - low[from]; at <= last; at++) {
          const onward = weights.times(finish[at + shift], ways);
          finish[at] = weights.plus(finish[at], onward);
          layouts = weights.plus(layouts, weights.times(reach[at], onward));
        }
        mined = weights.plus(mined, weights.times(layouts, weights.of(mines)));
        clear = weights.plus(clear, weights.times(layouts, weights.of(size - mines)));
      }
      if (Number.isNaN((boxOdds[order[place]] = weights.odds(mined, clear)))) return false;
    }
    return true;
  }

  /** The weight of the ways to reach `state` with so many mines. */
  reachOf(state: number, mines: number): number {
    const { low, high, offset, reach } = this;
    return mines < low[state] || mines > high[state] ? this.#weights.zero : reach[offset[state] + mines - low[state]];
  }

  /** Walks back from a group's last state by one of the ways that put `mines` in it, and notes the mines of each box. */
  sample(group: number, state: number, mines: number, chance: () => number, boxMines: number[]): void {
    const { groupStart, order, boxSize } = this.#frontier;
    const weights = this.#weights;
    for (let place = groupStart[group + 1] - 1; place >= groupStart[group]; place--) {
      const [edges, ways]: number[][] = [[], []];
      for (let edge = this.#firstEdge[place]; edge < this.#firstEdge[place + 1]; edge++) {
        if (this.#edgeTo[edge] >> 4 !== state) continue;
        const put = this.#edgeTo[edge] & 15;
        const inBox = weights.of(CHOOSE[boxSize[order[place]] * 9 + put]);
        edges.push(edge);
        ways.push(weights.times(this.reachOf(this.#edgeFrom[edge], mines - put), inBox));
      }
      const edge = edges[weights.choose(ways, chance)];
      mines -= boxMines[order[place]] = this.#edgeTo[edge] & 15;
      state = this.#edgeFrom[edge];
    }
  }

  /** A state with weights of zero for `low` to `high` mines. */
  addState(low: number, high: number): number {
    this.#reserveStates(1);
    this.low[this.#states] = low;
    this.high[this.#states] = high;
    this.#allot(this.#states);
    return this.#states++;
  }

  /** Makes the states and transitions that follow from the states of `layer` by filling one box. */
  #branch(knowledge: Knowledge, box: number, layer: number, words: number): void {
    const { boxClues, boxSize, boxClueCount, slotOf, clueSpots } = this.#frontier;
    const size = boxSize[box];
    const cluesEnd = box * 8 + boxClueCount[box];
    const entering = this.#entering;
    const perMine = this.#perMine;
    const ahead = this.#ahead;
    for (let word = 0; word < words; word++) entering[word] = perMine[word] = 0;
    for (let at = box * 8; at < cluesEnd; at++) {
      const clue = boxClues[at];
      const word = (slotOf[clue] / SLOTS_PER_WORD) | 0;
      const unit = 1 << (4 * (slotOf[clue] % SLOTS_PER_WORD));
      if (ahead[clue] === knowledge.room[clueSpots[clue]]) entering[word] += unit * knowledge.need[clueSpots[clue]];
      perMine[word] += unit;
      ahead[clue] -= size;
    }
    const nextLayer = this.#states;
    const most = (nextLayer - layer) * (size + 1);
    this.spend(most * (TRANSITION_COST + words));
    const mask = this.#reserveLayer(most, words) - 1;
    const { low, high } = this;
    const keys = this.#keys;
    const nextKeys = this.#nextKeys;
    const table = this.#table;
    const epoch = this.#epoch;
    for (let from = layer; from < nextLayer; from++) {
      const key = (from - layer) * words;
      let fewestMines = 0;
      let mostMines = size;
      for (let at = box * 8; at < cluesEnd; at++) {
        const slot = slotOf[boxClues[at]];
        const word = (slot / SLOTS_PER_WORD) | 0;
        const need = ((keys[key + word] + entering[word]) >> (4 * (slot % SLOTS_PER_WORD))) & 15;
        fewestMines = Math.max(fewestMines, need - ahead[boxClues[at]]);
        mostMines = Math.min(mostMines, need);
      }
      for (let mines = fewestMines; mines <= mostMines; mines++) {
        const nextKey = (this.#states - nextLayer) * words;
        let hash = 0;
        for (let word = 0; word < words; word++) {
          nextKeys[nextKey + word] = keys[key + word] + entering[word] - mines * perMine[word];
          hash = Math.imul(hash ^ nextKeys[nextKey + word], 0x9e3779b1);
          hash ^= hash >>> 15;
        }
        let to = table[(hash &= mask)] - epoch;
        while (to >= nextLayer && !sameKey(nextKeys, (to - nextLayer) * words, nextKey, words))
          to = table[(hash = (hash + 1) & mask)] - epoch;
        if (to < nextLayer) {
          to = this.#states++;
          table[hash] = to + epoch;
          low[to] = low[from] + mines;
          high[to] = high[from] + mines;
        } else {
          low[to] = Math.min(low[to], low[from] + mines);
          high[to] = Math.max(high[to], high[from] + mines);
        }
        this.#edgeFrom[this.#edges] = from;
        this.#edgeTo[this.#edges++] = to * 16 + mines;
      }
    }
    this.#keys = nextKeys;
    this.#nextKeys = keys;
  }

  /** Adds each state's weights to the states that one box's transitions lead to. */
  #carry(place: number): void {
    const { low, high, offset, reach } = this;
    const weights = this.#weights;
    const size = this.#frontier.boxSize[this.#frontier.order[place]];
    let additions = 0;
    for (let edge = this.#firstEdge[place]; edge < this.#edges; edge++) {
      const from = this.#edgeFrom[edge];
      const to = this.#edgeTo[edge] >> 4;
      const mines = this.#edgeTo[edge] & 15;
      const ways = weights.of(CHOOSE[size * 9 + mines]);
      const shift = offset[to] + low[from] + mines - low[to] - offset[from];
      for (let at = offset[from], last = at + high[from] - low[from]; at <= last; at++, additions++) {
        reach[at + shift] = weights.plus(reach[at + shift], weights.times(reach[at], ways));
      }
    }
    // The pass back makes two more for each.
    this.spend(3 * additions * (weights.logarithmic ? LOGARITHM_COST : 1));
  }

  #allot(state: number): void {
    const start = (this.offset[state] = this.#values);
    const end = (this.#values += this.high[state] - this.low[state] + 1);
    if (end > this.reach.length) [this.reach, this.finish] = [grown(this.reach, end), grown(this.finish, end)];
    for (let at = start; at < end; at++) this.reach[at] = this.finish[at] = this.#weights.zero;
  }

  #reserveStates(count: number): void {
    const length = this.#states + count;
    if (length > this.low.length)
      [this.low, this.high, this.offset] = [this.low, this.high, this.offset].map(array => grown(array, length));
  }

  /** Makes room for `count` more states and transitions, and returns the size of their hash table. */
  #reserveLayer(count: number, words: number): number {
    this.#reserveStates(count);
    const edges = this.#edges + count;
    if (edges > this.#edgeTo.length)
      [this.#edgeFrom, this.#edgeTo] = [grown(this.#edgeFrom, edges), grown(this.#edgeTo, edges)];
    if (count * words > this.#nextKeys.length) this.#nextKeys = grown(this.#nextKeys, count * words);
    const tableSize = 2 << (32 - Math.clz32(count));
    if (tableSize > this.#table.length) this.#table = grown(this.#table, tableSize);
    return tableSize;
  }
}

function sameKey(keys: Int32Array, a: number, b: number, words: number): boolean {
  for (let word = 0; word < words; word++) if (keys[a + word] !== keys[b + word]) return false;
  return true;
}
