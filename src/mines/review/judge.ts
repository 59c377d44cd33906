import type { PositionData } from '../rules/position.js';
import { Census, MAX_WORK } from '../solver/census.js';
import { isCoinToss } from '../solver/coin-toss.js';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../solver/knowledge.js';
import { unlessTooComplex } from '../solver/limits.js';
import { deduceFromPair } from '../solver/pairs.js';

export type Verdict = 'certain' | 'forced-guess' | 'needless-guess' | 'provable-mine';

export interface Judgement {
  verdict: Verdict;
  /** The chance of a mine in the cell opened; for a chord, in any of its cells. */
  odds: number;
  /** The least chance of a mine in any covered cell. */
  bestOdds: number;
  /** It took a 50/50 that nothing could ever resolve. That is a forced guess, whatever else was on offer. */
  coinToss?: true;
}

export const CERTAIN: Judgement = { verdict: 'certain', odds: 0, bestOdds: 0 };

/** The work that the counts of one game may cost: about three seconds on a slow machine. */
const REVIEW_WORK = 150_000_000;
/** A position that is too tangled also costs memory to set up, which its work does not show. */
const REFUSAL_WORK = 10_000_000;
/** Clues up to this many cells from a move are tried before the whole board is counted. */
const NEARBY = 5;
const NEARBY_WORK = 200_000;
const ROUNDING = 1e-9;

/**
 * Judges the moves of one game by what the player could see. What it has deduced stays true as cells open, so most moves
 * need no count, and a move costs about the same on any size of board.
 */
export class Judge {
  #knowledge: Knowledge;
  #trial: Knowledge;
  #census: Census;
  #workLeft = REVIEW_WORK;
  /** A position that was too tangled is likely to stay so, so each refusal in a row passes over twice as many moves. */
  #refusals = 0;
  #toPassOver = 0;

  constructor(start: PositionData) {
    this.#knowledge = new Knowledge(start);
    this.#trial = new Knowledge(start);
    this.#census = new Census(this.#knowledge);
    this.#knowledge.load(start);
  }

  /** Takes in a cell that has been opened. */
  see(cell: number, number: number): void {
    const spot = this.#knowledge.spotOf(cell);
    if (this.#knowledge.state[spot] === UNKNOWN) this.#knowledge.mark(spot, SAFE);
    this.#knowledge.open(spot, number);
  }

  /** Undefined if it would take more work than is left. A move that `matters` is given a full count whatever is left. */
  judge(cells: number[], matters: boolean): Judgement | undefined {
    const knowledge = this.#knowledge;
    const spots = cells.map(cell => knowledge.spotOf(cell));
    const areSafe = (): boolean => spots.every(spot => knowledge.state[spot] === SAFE);
    if (areSafe()) return CERTAIN;
    this.#deduceSimply();
    if (!areSafe() && this.#workLeft > 0) this.#deduceNear(spots[0]);
    if (areSafe()) return CERTAIN;
    if (spots.some(spot => knowledge.state[spot] === MINED) && this.#hasSafeSpot())
      return { verdict: 'provable-mine', odds: 1, bestOdds: 0 };
    if (!matters && (this.#workLeft <= 0 || this.#toPassOver-- > 0)) return undefined;
    const judgement = unlessTooComplex(() => this.#judgeByCounting(spots, matters ? MAX_WORK : this.#workLeft));
    if (judgement) this.#refusals = 0;
    else {
      this.#workLeft -= REFUSAL_WORK;
      this.#toPassOver = 2 ** this.#refusals++ - 1;
    }
    return judgement;
  }

  #deduceSimply(): void {
    do this.#knowledge.settle();
    while (deduceFromPair(this.#knowledge));
  }

  #deduceNear(middle: number): void {
    const knowledge = this.#knowledge;
    const clues = new Set<number>();
    for (let row = -NEARBY; row <= NEARBY; row++) {
      for (let spot = middle + row * knowledge.stride - NEARBY, last = spot + 2 * NEARBY; spot <= last; spot++)
        if (knowledge.isClue(spot)) clues.add(spot);
    }
    if (!clues.size || !unlessTooComplex(() => this.#count(knowledge, NEARBY_WORK, [...clues]))) return;
    this.#keepCertainties();
    this.#deduceSimply();
  }

  #judgeByCounting(spots: number[], maxWork: number): Judgement {
    const [knowledge, census] = [this.#knowledge, this.#census];
    this.#count(knowledge, maxWork);
    const oddsAt = (spot: number): number => census.oddsOf(knowledge, spot);
    const chances = spots.map(oddsAt);
    const { logLayouts, restCount, restOdds, frontier } = census;
    let bestOdds = this.#hasSafeSpot() ? 0 : restCount ? restOdds : 1;
    for (let box = 0; box < frontier.boxCount; box++) bestOdds = Math.min(bestOdds, census.boxOdds[box]);
    if (restCount && (restOdds === 0 || restOdds === 1)) {
      for (let spot = knowledge.first; spot < knowledge.end; spot++)
        if (knowledge.state[spot] === UNKNOWN && frontier.boxOf(spot) < 0)
          knowledge.mark(spot, restOdds ? MINED : SAFE);
    }
    this.#keepCertainties();
    const riskiest = Math.max(...chances);
    const several = riskiest < 1 && chances.filter(chance => chance > 0).length > 1;
    const odds = several ? Math.max(riskiest, this.#oddsOfAny(spots, logLayouts, maxWork)) : riskiest;
    const isEven = Math.abs(odds - 0.5) < ROUNDING && Math.abs(riskiest - 0.5) < ROUNDING;
    if (isEven && this.#isCoinToss(spots[chances.indexOf(riskiest)], maxWork))
      return { verdict: 'forced-guess', odds, bestOdds, coinToss: true };
    const verdict =
      odds === 0 ? 'certain' : odds === 1 ? 'provable-mine' : bestOdds === 0 ? 'needless-guess' : 'forced-guess';
    return { verdict, odds, bestOdds };
  }

  /** The chance that any of `spots` is a mine, when none of them is sure to be one. */
  #oddsOfAny(spots: number[], logLayouts: number, maxWork: number): number {
    const trial = this.#trial;
    this.#knowledge.settle();
    trial.copy(this.#knowledge);
    for (const spot of spots) if (trial.state[spot] === UNKNOWN) trial.mark(spot, SAFE);
    if (!trial.settle() || !this.#count(trial, maxWork)) return 1;
    return Math.min(1 - Math.exp(this.#census.logLayouts - logLayouts), 1 - Number.EPSILON);
  }

  /** Whether a mine on `spot`, which has even odds, settles only cells that nothing else could. */
  #isCoinToss(spot: number, maxWork: number): boolean {
    const [knowledge, trial] = [this.#knowledge, this.#trial];
    knowledge.settle();
    trial.copy(knowledge);
    trial.mark(spot, MINED);
    if (!trial.settle() || !this.#count(trial, maxWork)) return false;
    const signs = new Map<number, number>();
    for (let other = knowledge.first; other < knowledge.end; other++) {
      const odds = knowledge.state[other] === UNKNOWN && this.#census.oddsOf(trial, other);
      if (odds === 0 || odds === 1) signs.set(other, odds ? 1 : -1);
    }
    return isCoinToss(knowledge, signs);
  }

  /** Counts the whole board; or just some clues, without the number of mines. */
  #count(knowledge: Knowledge, maxWork: number, clues?: number[]): boolean {
    try {
      return this.#census.take(knowledge, clues, !clues, maxWork);
    } finally {
      this.#workLeft -= this.#census.work;
    }
  }

  /** Marks the spots beside its clues that the last count was certain of. */
  #keepCertainties(): void {
    const { spots, spotCount } = this.#census.frontier;
    for (const spot of spots.subarray(0, spotCount)) {
      const odds = this.#census.oddsOf(this.#knowledge, spot);
      if (odds === 0 || odds === 1) this.#knowledge.mark(spot, odds ? MINED : SAFE);
    }
  }

  /** Whether a cell that is proved safe is still covered. */
  #hasSafeSpot(): boolean {
    const { proved, state } = this.#knowledge;
    while (proved.size) {
      const spot = proved.pop();
      if (state[spot] !== SAFE) continue;
      proved.push(spot);
      return true;
    }
    return false;
  }
}
