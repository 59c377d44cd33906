import type { Random } from '../../core/random.js';
import { MINED, OPEN, UNKNOWN, type Knowledge } from '../solver/knowledge.js';
import type { Rehearsal } from './rehearsal.js';

/** How many stuck clues are looked at to find one that is cheap to repair. */
const CLUES_SAMPLED = 4;
/** A large board repairs one more clue for each this many spots before it looks around again. */
const SPOTS_PER_REPAIR = 2048;

/** Spots to draw from at random. */
class Pool {
  size = 0;
  #spots: Int32Array;

  constructor(capacity: number) {
    this.#spots = new Int32Array(capacity);
  }

  add(spot: number): void {
    this.#spots[this.size++] = spot;
  }

  take(random: Random): number {
    const index = random(this.size);
    const spot = this.#spots[index];
    this.#spots[index] = this.#spots[--this.size];
    return spot;
  }
}

/** Where logic gets stuck, moves mines until it can go on. */
export class Repairer {
  /** Spots visited so far: the measure of the budget. */
  work = 0;
  #rehearsal: Rehearsal;
  #knowledge: Knowledge;
  #random: Random;
  #minable: Uint8Array;
  #density: number;
  #clues: Pool;
  /** Unknown spots to trade with, by whether they hold a mine: those away from any clue, and those beside one. */
  #remote: Pool[];
  #near: Pool[];
  #beside: Uint8Array;

  constructor(rehearsal: Rehearsal, minable: Int32Array, mines: number, random: Random) {
    const spots = rehearsal.mined.length;
    this.#rehearsal = rehearsal;
    this.#knowledge = rehearsal.knowledge;
    this.#random = random;
    this.#minable = new Uint8Array(spots);
    for (const spot of minable) this.#minable[spot] = 1;
    this.#density = mines / minable.length;
    this.#clues = new Pool(spots);
    this.#remote = [new Pool(spots), new Pool(spots)];
    this.#near = [new Pool(spots), new Pool(spots)];
    this.#beside = new Uint8Array(spots);
  }

  /**
   * Plays the board from the start, repairing as it goes, and says whether it needed no repair.
   * A repair changes numbers that earlier steps relied on, so only such a pass proves the board.
   */
  pass(keepGoing: () => boolean, usesPairs: boolean): boolean {
    const rehearsal = this.#rehearsal;
    rehearsal.begin();
    rehearsal.advance(usesPairs);
    this.work += 16 * rehearsal.mined.length;
    if (rehearsal.cleared) return true;
    while (!rehearsal.cleared && keepGoing() && this.#repair()) rehearsal.advance(usesPairs);
    return false;
  }

  /** False if the pass cannot go on, because a cell that was already known had to change. */
  #repair(): boolean {
    this.#lookAround();
    if (!this.#clues.size) return this.#breach();
    const repairs = 1 + Math.min(Math.floor(this.#rehearsal.mined.length / SPOTS_PER_REPAIR), this.#clues.size >> 4);
    for (let done = 0; done < repairs; done++) if (!this.#repairClue()) return false;
    return true;
  }

  #lookAround(): void {
    const knowledge = this.#knowledge;
    const { state, around, first, end } = knowledge;
    const beside = this.#beside.fill(0);
    this.work += end;
    this.#clues.size = this.#remote[0].size = this.#remote[1].size = this.#near[0].size = this.#near[1].size = 0;
    for (let spot = first; spot < end; spot++) {
      if (!knowledge.isClue(spot)) continue;
      this.#clues.add(spot);
      for (let side = 0; side < 8; side++) beside[spot + around[side]] = 1;
    }
    for (let spot = first; spot < end; spot++) {
      if (state[spot] === UNKNOWN) (beside[spot] ? this.#near : this.#remote)[this.#rehearsal.mined[spot]].add(spot);
    }
  }

  /** Fills or empties the unknown cells of one clue, whichever keeps the unknown part as dense as the whole. */
  #repairClue(): boolean {
    const { need, room, around, state, minesLeft, unknown } = this.#knowledge;
    const fill = minesLeft > unknown * this.#density ? 1 : 0;
    let clue = 0;
    for (let tries = 0, least = Infinity; tries < CLUES_SAMPLED && this.#clues.size; tries++) {
      const candidate = this.#clues.take(this.#random);
      const changes = fill ? room[candidate] - need[candidate] : need[candidate];
      if (changes < least) [clue, least] = [candidate, changes];
    }
    let canGoOn = true;
    for (let side = 0; side < 8; side++) {
      const spot = clue + around[side];
      if (state[spot] === UNKNOWN && this.#rehearsal.mined[spot] !== fill) canGoOn = this.#trade(spot, clue) && canGoOn;
    }
    return canGoOn;
  }

  /** Clear cells are walled in by mines, so one mine of the wall is moved. */
  #breach(): boolean {
    const knowledge = this.#knowledge;
    const { state, around, room } = knowledge;
    for (let spot = knowledge.first; spot < knowledge.end; spot++) {
      if (state[spot] === MINED && room[spot] > 0 && around.some(offset => state[spot + offset] === OPEN))
        this.#clues.add(spot);
    }
    if (!this.#clues.size) return false;
    const spot = this.#clues.take(this.#random);
    knowledge.forget(spot);
    return this.#trade(spot, spot);
  }

  /** Swaps the contents of `spot` with those of a spot out of the reach of `clue`, an unknown one if there is any. */
  #trade(spot: number, clue: number): boolean {
    const { mined } = this.#rehearsal;
    const { around, first, end } = this.#knowledge;
    const wanted = mined[spot] ^ 1;
    const suits = (other: number): boolean =>
      mined[other] === wanted && this.#minable[other] === 1 && !around.includes(other - clue);
    for (const pool of [this.#remote[wanted], this.#near[wanted]]) {
      while (pool.size) {
        const other = pool.take(this.#random);
        if (suits(other)) return this.#swap(spot, other, true);
      }
    }
    for (let tries = first; tries < end; tries++) {
      const other = first + this.#random(end - first);
      if (suits(other)) return this.#swap(spot, other, false);
    }
    this.work += 8 * end;
    return false;
  }

  #swap(a: number, b: number, canGoOn: boolean): boolean {
    const knowledge = this.#knowledge;
    for (const spot of [a, b]) {
      const change = this.#rehearsal.toggle(spot);
      for (let side = 0; side < 8; side++) {
        const other = spot + knowledge.around[side];
        if (knowledge.state[other] !== OPEN) continue;
        knowledge.need[other] += change;
        knowledge.recheck(other);
      }
    }
    return canGoOn;
  }
}
