import { MINED, SAFE, UNKNOWN } from './knowledge.js';
import type { Workbench } from './workbench.js';

/** What a safe cell next move is worth beyond its safety: it may be followed by more. */
const PROGRESS_BONUS = 0.03;
/** How much the second safest guess counts beside the safest. */
const SECOND_GUESS_SHARE = 0.2;
const MOST_MISSING_MINES = 4;

export interface Prospect {
  /** How well the guess is likely to go, counting the move after it. */
  score: number;
  /** It can show only one number, so it teaches nothing. */
  mute: boolean;
}

/** Judges guesses by what each number that they could show would lead to. */
export class Lookahead {
  /** The cost of all the counts so far. */
  work = 0;
  /** By spot, whether it is known to be mute. */
  readonly mute: Uint8Array;
  #bench: Workbench;
  #logLayouts: number;
  #maxWork: number;

  /** Takes over after a survey. */
  constructor(bench: Workbench, maxWork: number) {
    this.#bench = bench;
    this.#logLayouts = bench.census.logLayouts;
    this.#maxWork = maxWork;
    this.mute = new Uint8Array(bench.knowledge.state.length);
  }

  /** Gives up, with a score of 0, once the guess cannot beat `toBeat`. */
  judge(spot: number, safety: number, toBeat: number): Prospect {
    const { knowledge, trial } = this.#bench;
    const knownMines = -knowledge.need[spot];
    let score = 0;
    let unseen = safety;
    let outcomes = 0;
    for (let mines = 0; mines <= knowledge.room[spot] && unseen > 1e-9; mines++) {
      if (score + unseen * (1 + PROGRESS_BONUS) < toBeat) return { score: 0, mute: false };
      trial.copy(knowledge);
      trial.mark(spot, SAFE);
      trial.proved.clear();
      trial.open(spot, knownMines + mines);
      const chance = this.#chanceOfTrial();
      if (!chance) continue;
      outcomes++;
      unseen -= chance;
      score += chance * this.#promise();
    }
    return { score, mute: outcomes === 1 };
  }

  /**
   * The chance that `spot` is a mine in a 50/50 that is yet to show. Those layouts are lost half the time whatever
   * is guessed now, so guessing here risks less than its odds say.
   */
  coinTossChance(spot: number): number {
    const { stride, state } = this.#bench.knowledge;
    let chance = 0;
    for (const [along, across] of [
      [1, stride],
      [-1, stride],
      [stride, 1],
      [-stride, 1],
    ]) {
      if (state[spot + along] !== UNKNOWN) continue;
      const ends = [spot - along, spot + 2 * along].flatMap(end => [end - across, end, end + across]);
      chance += this.#chanceOf([spot, ...ends], [spot + along]);
    }
    for (const [x, y] of [
      [1, stride],
      [-1, stride],
      [1, -stride],
      [-1, -stride],
    ]) {
      if (state[spot + x + y] !== UNKNOWN) continue;
      const corners = [spot - x - y, spot + 2 * x - y, spot - x + 2 * y, spot + 2 * x + 2 * y];
      chance += this.#chanceOf([spot, spot + x + y, ...corners], [spot + x, spot + y]);
    }
    return chance;
  }

  /** The chance that all of `mined` are mines or walls and all of `clear` are clear, unless that is plainly slight. */
  #chanceOf(mined: number[], clear: number[]): number {
    const { knowledge, trial } = this.#bench;
    const { state } = knowledge;
    const missing = mined.filter(spot => state[spot] === UNKNOWN);
    if (
      missing.length > MOST_MISSING_MINES ||
      mined.some(spot => state[spot] >= SAFE) ||
      clear.some(spot => state[spot] !== UNKNOWN)
    )
      return 0;
    trial.copy(knowledge);
    for (const spot of missing) trial.mark(spot, MINED);
    for (const spot of clear) trial.mark(spot, SAFE);
    return this.#chanceOfTrial();
  }

  /** The share of all layouts that fit the trial position. */
  #chanceOfTrial(): number {
    const { trial, census } = this.#bench;
    if (!trial.settle()) return 0;
    const possible = census.take(trial, undefined, true, this.#maxWork - this.work);
    this.work += census.work;
    return possible ? Math.exp(census.logLayouts - this.#logLayouts) : 0;
  }

  /** The worth of the trial position: more than 1 if it has a safe cell, else about the safety of its best guess. */
  #promise(): number {
    const { trial, census } = this.#bench;
    const { spots, spotCount } = census.frontier;
    let safe = 0;
    while (trial.proved.size) safe += 1 - this.mute[trial.proved.pop()];
    let best = census.restCount ? census.restOdds : 1;
    let second = census.restCount > 1 ? best : 1;
    for (let index = 0; index < spotCount; index++) {
      const spot = spots[index];
      if (this.mute[spot] || trial.state[spot] !== UNKNOWN) continue;
      const odds = census.oddsOf(trial, spot);
      if (odds < best) [best, second] = [odds, best];
      else if (odds < second) second = odds;
    }
    if (safe || best === 0 || best === 1) return 1 + PROGRESS_BONUS;
    return 1 - best - (second < 1 ? SECOND_GUESS_SHARE * (second - best) : 0);
  }
}
