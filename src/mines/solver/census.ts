import { Frontier } from './frontier.js';
import { MINED, UNKNOWN, type Knowledge } from './knowledge.js';
import { LOGARITHM_COST, Sweep } from './sweep.js';
import { logChoose, Weights } from './weights.js';

/** About two seconds of work on a slow machine. */
export const MAX_WORK = 250_000_000;
/** With this many spots on the frontier, plain doubles are not worth trying. */
const SURE_OVERFLOW_SPOTS = 2500;

type Outcome = 'counted' | 'impossible' | 'overflow';

/** Counts the layouts that fit what is known, and so gives the exact odds of every unknown spot. */
export class Census {
  readonly frontier: Frontier;
  readonly boxOdds: Float64Array;
  /** The unknown spots that no counted clue touches, and the odds of each. */
  restCount = 0;
  restOdds = 0;
  #weights = new Weights();
  #sweep: Sweep;
  /** By group: its last state, and the state for the mines of all the groups before it. */
  #lastStates: Int32Array;
  #sums: Int32Array;
  #lastSum = 0;
  /** The number of layouts is `#total` times the ways to put `#baseMines` among the rest. */
  #total = 0;
  #baseMines = 0;

  constructor({ state }: Knowledge) {
    this.frontier = new Frontier(state.length);
    this.boxOdds = new Float64Array(state.length);
    this.#sweep = new Sweep(this.frontier, this.#weights);
    this.#lastStates = new Int32Array(state.length);
    this.#sums = new Int32Array(state.length);
  }

  /** What the last count cost. */
  get work(): number {
    return this.#sweep.work;
  }

  /** The logarithm of the number of layouts, after a count that used the number of mines. */
  get logLayouts(): number {
    return this.#weights.log(this.#total) + logChoose(this.restCount, this.#baseMines);
  }

  /**
   * Counts, using `clues` or else all of them, and says whether any layout fits. No clue may need fewer than
   * no mines. Without the number of mines, only odds of 0 and 1 mean anything.
   */
  take(knowledge: Knowledge, clues?: readonly number[], usesMineCount = true, maxWork = MAX_WORK): boolean {
    usesMineCount &&= !Number.isNaN(knowledge.minesLeft);
    this.frontier.arrange(knowledge, clues);
    this.restCount = knowledge.unknown - this.frontier.spotCount;
    this.#sweep.work = 16 * this.frontier.spotCount + (clues ? 0 : knowledge.end);
    let outcome: Outcome = 'overflow';
    if (this.frontier.spotCount < SURE_OVERFLOW_SPOTS) outcome = this.#count(knowledge, usesMineCount, maxWork, false);
    if (outcome === 'overflow') outcome = this.#count(knowledge, usesMineCount, maxWork, true);
    return outcome === 'counted';
  }

  oddsOf(knowledge: Knowledge, spot: number): number {
    if (knowledge.state[spot] !== UNKNOWN) return knowledge.state[spot] === MINED ? 1 : 0;
    const box = this.frontier.boxOf(spot);
    return box < 0 ? this.restOdds : this.boxOdds[box];
  }

  /** How many arrangements a group has, if all of them hold the same number of mines; else 0. */
  fixedArrangements(group: number): number {
    const { low, high, offset, reach } = this.#sweep;
    const state = this.#lastStates[group];
    return low[state] === high[state] ? Math.exp(this.#weights.log(reach[offset[state]])) : 0;
  }

  fewestMines(group: number): number {
    return this.#sweep.low[this.#lastStates[group]];
  }

  /** The mines of each box in one layout, drawn evenly from those of a count that used the number of mines. */
  sample(chance: () => number): number[] {
    const [sweep, weights] = [this.#sweep, this.#weights];
    const { low, high, offset, finish } = sweep;
    const chooseFor = (state: number, weightOf: (mines: number) => number): number => {
      const counts = Array.from({ length: high[state] - low[state] + 1 }, (_, index) => low[state] + index);
      return counts[
        weights.choose(
          counts.map(mines => weights.times(sweep.reachOf(state, mines), weightOf(mines))),
          chance,
        )
      ];
    };
    const sum = this.#lastSum;
    // The mines of the groups that are still to be drawn, among those whose number of mines can vary.
    let varying = chooseFor(sum, mines => finish[offset[sum] + mines - low[sum]]);
    const boxMines: number[] = [];
    for (let group = this.frontier.groupCount - 1; group >= 0; group--) {
      const state = this.#lastStates[group];
      let mines = low[state];
      if (mines < high[state]) {
        mines = chooseFor(state, own => sweep.reachOf(this.#sums[group], varying - own));
        varying -= mines;
      }
      sweep.sample(group, state, mines, chance, boxMines);
    }
    return boxMines;
  }

  #count(knowledge: Knowledge, usesMineCount: boolean, maxWork: number, logarithmic: boolean): Outcome {
    const sweep = this.#sweep;
    const { groupCount } = this.frontier;
    this.#weights.use(logarithmic);
    sweep.restart(knowledge, maxWork);
    for (let group = 0; group < groupCount; group++) {
      if ((this.#lastStates[group] = sweep.forward(knowledge, group)) < 0) return 'impossible';
    }
    this.restOdds = 0.5;
    const outcome = usesMineCount ? this.#combine(knowledge.minesLeft) : 'counted';
    if (outcome !== 'counted') return outcome;
    for (let group = 0; group < groupCount; group++) {
      const state = this.#lastStates[group];
      const { low, high, offset, finish } = sweep;
      const independent = !usesMineCount || low[state] === high[state];
      for (let at = 0; independent && at <= high[state] - low[state]; at++)
        finish[offset[state] + at] = this.#weights.one;
      if (!sweep.backward(group, this.boxOdds)) return 'overflow';
    }
    return 'counted';
  }

  /** Ties the groups together through the number of mines, giving each group's last state its `finish` weights. */
  #combine(mines: number): Outcome {
    const sweep = this.#sweep;
    const weights = this.#weights;
    let sum = sweep.addState(0, 0);
    sweep.reach[sweep.offset[sum]] = weights.one;
    // A group with one possible number of mines is only a factor.
    let factor = weights.one;
    for (let group = 0; group < this.frontier.groupCount; group++) {
      const state = this.#lastStates[group];
      this.#sums[group] = sum;
      if (sweep.low[state] < sweep.high[state]) {
        sum = this.#convolve(sum, state);
      } else {
        mines -= sweep.low[state];
        factor = weights.times(factor, sweep.reach[sweep.offset[state]]);
      }
    }
    this.#lastSum = sum;
    const total = this.#weighRest(sum, mines);
    if (total === weights.zero) return 'impossible';
    this.#total = weights.times(total, factor);
    if (!(this.#total < Infinity) || Number.isNaN(this.restOdds)) return 'overflow';
    for (let group = this.frontier.groupCount - 1; group >= 0; group--) {
      if (this.#sums[group] !== sum) this.#distribute(sum, this.#sums[group], this.#lastStates[group]);
      sum = this.#sums[group];
    }
    return 'counted';
  }

  /** A state for the mines of `a` and `b` together. */
  #convolve(a: number, b: number): number {
    const sweep = this.#sweep;
    const weights = this.#weights;
    const sum = sweep.addState(sweep.low[a] + sweep.low[b], sweep.high[a] + sweep.high[b]);
    const { low, high, offset, reach } = sweep;
    sweep.spend(3 * (high[a] - low[a] + 1) * (high[b] - low[b] + 1) * (weights.logarithmic ? LOGARITHM_COST : 1));
    for (let j = 0; j <= high[b] - low[b]; j++) {
      for (let i = 0, at = offset[sum] + j; i <= high[a] - low[a]; i++, at++) {
        reach[at] = weights.plus(reach[at], weights.times(reach[offset[a] + i], reach[offset[b] + j]));
      }
    }
    return sum;
  }

  /** The reverse of `#convolve`: passes the `finish` weights of `sum` back to its two parts. */
  #distribute(sum: number, a: number, b: number): void {
    const { low, high, offset, reach, finish } = this.#sweep;
    const weights = this.#weights;
    for (let j = 0, atB = offset[b]; j <= high[b] - low[b]; j++, atB++) {
      for (let i = 0, atA = offset[a]; i <= high[a] - low[a]; i++, atA++) {
        const onward = finish[offset[sum] + i + j];
        finish[atA] = weights.plus(finish[atA], weights.times(reach[atB], onward));
        finish[atB] = weights.plus(finish[atB], weights.times(reach[atA], onward));
      }
    }
  }

  /** Weighs each number of frontier mines by the ways to put the other mines among the rest, and returns the total. */
  #weighRest(sum: number, mines: number): number {
    const { low, high, offset, reach, finish } = this.#sweep;
    const weights = this.#weights;
    const rest = this.restCount;
    const fewest = Math.max(0, mines - high[sum]);
    const most = Math.min(rest, mines - low[sum]);
    // From the end with the fewer ways, so that every weight is at least 1.
    const step = fewest <= rest - most ? 1 : -1;
    let ways = weights.one;
    let total = weights.zero;
    let mined = weights.zero;
    let clear = weights.zero;
    for (
      let inRest = (this.#baseMines = step > 0 ? fewest : most);
      inRest >= fewest && inRest <= most;
      inRest += step
    ) {
      const at = offset[sum] + mines - inRest - low[sum];
      const layouts = weights.times(reach[at], (finish[at] = ways));
      total = weights.plus(total, layouts);
      mined = weights.plus(mined, weights.times(layouts, weights.of(inRest)));
      clear = weights.plus(clear, weights.times(layouts, weights.of(rest - inRest)));
      ways = weights.times(ways, weights.of(step > 0 ? (rest - inRest) / (inRest + 1) : inRest / (rest - inRest + 1)));
    }
    this.restOdds = weights.odds(mined, clear);
    return total;
  }
}
