import { refuse } from '../../core/checks.js';
import { positionData } from '../rules/position-data.js';
import type { Position, PositionData } from '../rules/position.js';
import { findCoinToss } from './coin-toss.js';
import { solveEndgame } from './endgame.js';
import { MINED, UNKNOWN } from './knowledge.js';
import { unlessTooComplex } from './limits.js';
import { Lookahead } from './lookahead.js';
import { oddsByCell } from './odds.js';
import { Prover } from './prover.js';
import { survey, withWorkbench, type Workbench } from './workbench.js';

const MAX_ENDGAME_SPOTS = 200;
const MAX_ENDGAME_LAYOUTS = 2000;
const ENDGAME_WORK = 6_000_000;
const LOOKAHEAD_WORK = 30_000_000;
/** The cells worth a look ahead have at least this share of the best safety. */
const NEARLY_AS_SAFE = 0.9;
const REMOTE_CANDIDATES = 6;
const MUTE_CANDIDATES = 40;
/** How much of the risk that a coming 50/50 would bring anyway is forgiven. */
const COIN_TOSS_RELIEF = 0.77;
/** A guess goes a little better for each neighbour that is already open or known to be a mine. */
const WORTH_OF_KNOWN_NEIGHBOUR = 0.0023;

/** Picks among the unknown spots of a surveyed position that has no safe one. */
class Guesser {
  #bench: Workbench;
  #prover: Prover;
  #odds: Float64Array;
  #unknown: number[];

  constructor(bench: Workbench) {
    const { knowledge, census } = bench;
    this.#bench = bench;
    this.#prover = new Prover(knowledge, census);
    this.#odds = new Float64Array(knowledge.state.length);
    const unknown = this.#prover.spotsWhere(spot => knowledge.state[spot] === UNKNOWN);
    for (const spot of unknown) this.#odds[spot] = census.oddsOf(knowledge, spot);
    for (const spot of unknown) if (this.#odds[spot] === 1) knowledge.mark(spot, MINED);
    knowledge.settle();
    census.take(knowledge);
    this.#unknown = unknown.filter(spot => this.#odds[spot] < 1);
  }

  choose(): number {
    return this.#searchAll() ?? findCoinToss(this.#prover) ?? this.#searchPocket() ?? this.#lookAhead();
  }

  #search(spots: number[], mines: number, layouts: number): number | undefined {
    if (!layouts || layouts > MAX_ENDGAME_LAYOUTS || spots.length > MAX_ENDGAME_SPOTS) return undefined;
    return unlessTooComplex(() => solveEndgame(this.#bench.knowledge, spots, mines, ENDGAME_WORK));
  }

  /** The spots of a group, in the order that finishes its clues soonest. */
  #spotsOf(group: number): number[] {
    const { order, groupStart, boxClues, clueSpots } = this.#bench.census.frontier;
    const boxes = Array.from(order.subarray(groupStart[group], groupStart[group + 1]));
    return boxes.flatMap(box =>
      this.#prover
        .unknownAround(clueSpots[boxClues[box * 8]])
        .filter(spot => this.#bench.census.frontier.boxOf(spot) === box),
    );
  }

  #searchAll(): number | undefined {
    const { knowledge, census } = this.#bench;
    if (knowledge.unknown > MAX_ENDGAME_SPOTS) return undefined;
    const grouped = Array.from({ length: census.frontier.groupCount }, (_, group) => this.#spotsOf(group)).flat();
    return this.#search([...new Set([...grouped, ...this.#unknown])], knowledge.minesLeft, Math.exp(census.logLayouts));
  }

  /** A walled-in group with a fixed number of mines is an endgame of its own. */
  #searchPocket(): number | undefined {
    const { census } = this.#bench;
    for (let group = 0; group < census.frontier.groupCount; group++) {
      const layouts = census.fixedArrangements(group);
      if (!layouts || layouts > MAX_ENDGAME_LAYOUTS) continue;
      const spots = this.#spotsOf(group);
      if (!spots.every(spot => this.#prover.unknownAround(spot).every(other => spots.includes(other)))) continue;
      const move = this.#search(spots, census.fewestMines(group), layouts);
      if (move !== undefined) return move;
    }
    return undefined;
  }

  #lookAhead(): number {
    const { knowledge, census } = this.#bench;
    const odds = this.#odds;
    const isRemote = (spot: number): boolean => census.frontier.boxOf(spot) < 0;
    const { around, state } = knowledge;
    const countAround = (spot: number, test: (other: number) => boolean): number => {
      let count = 0;
      for (let side = 0; side < around.length; side++) if (test(spot + around[side])) count++;
      return count;
    };
    const remoteAround = (spot: number): number =>
      countAround(spot, other => state[other] === UNKNOWN && isRemote(other));
    const near = this.#unknown.filter(spot => !isRemote(spot));
    // Away from the clues all cells are equally safe. Those with few neighbours of their own say the most.
    const remote = this.#unknown
      .filter(isRemote)
      .map(spot => [spot, remoteAround(spot) + knowledge.room[spot] / 4])
      .sort((a, b) => a[1] - b[1]);
    const candidates = [...near, ...remote.slice(0, REMOTE_CANDIDATES).map(([spot]) => spot)].sort(
      (a, b) => odds[a] - odds[b],
    );
    // Only a cell with no remote neighbour can be mute.
    const enclosed = candidates.filter(spot => !remoteAround(spot));
    const lookahead = new Lookahead(this.#bench, LOOKAHEAD_WORK);
    let choice = candidates[0];
    unlessTooComplex(() => {
      for (const spot of enclosed.slice(0, MUTE_CANDIDATES))
        lookahead.mute[spot] = Number(lookahead.isMute(spot, 1 - odds[spot]));
      const telling = candidates.filter(spot => !lookahead.mute[spot]);
      let best = 0;
      for (const spot of telling) {
        if (1 - odds[spot] < (1 - odds[telling[0]]) * NEARLY_AS_SAFE) break;
        const relief = 1 + (COIN_TOSS_RELIEF * lookahead.coinTossChance(spot)) / (1 - odds[spot]);
        const weight = relief * (1 + WORTH_OF_KNOWN_NEIGHBOUR * countAround(spot, other => state[other] >= MINED));
        const score = weight * lookahead.judge(spot, 1 - odds[spot], best / weight);
        if (score > best + 1e-12) [best, choice] = [score, spot];
      }
    });
    return choice;
  }
}

/** The cell to open, with its odds of being a mine: a safe one if there is any. */
export function chooseGuess(position: PositionData): { cell: number; odds: number } {
  return withWorkbench(position, bench => {
    survey(bench, position);
    const odds = oddsByCell(bench);
    const covered = (cell: number): boolean => position.codes[cell] < 0;
    if (!odds.some((chance, cell) => covered(cell) && chance < 1)) refuse('Every clear cell is open already.');
    let cell = odds.findIndex((chance, cell) => covered(cell) && chance === 0);
    // Looking ahead takes it that an opened cell shows its number, which in a puzzle it may not.
    if (cell < 0 && position.neighbourhood)
      cell = odds.indexOf(odds.reduce((least, each) => Math.min(least, each || 1), 1));
    if (cell < 0) cell = bench.knowledge.cellOf(new Guesser(bench).choose());
    return { cell, odds: odds[cell] };
  });
}

/** The cell most likely to lead to a win, which is not always the safest. */
export function bestGuess(position: Position): number {
  return chooseGuess(positionData(position)).cell;
}
