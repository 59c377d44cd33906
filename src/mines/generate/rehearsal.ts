import type { BoardSize } from '../rules/size.js';
import { gradeOf, GRADES, type Grade, type Grading } from '../rules/grades.js';
import { COVERED } from '../rules/position.js';
import { MINED, SAFE, UNKNOWN, type Knowledge } from '../solver/knowledge.js';
import { unlessTooComplex } from '../solver/limits.js';
import { deduceFromPair } from '../solver/pairs.js';
import type { Workbench } from '../solver/workbench.js';

/** Far more than a position of the three levels needs. */
const COUNT_WORK = 20_000_000;

/** Plays a layout by logic alone. The solver is told a number only for a cell that it has proved safe. */
export class Rehearsal {
  readonly knowledge: Knowledge;
  /** By spot: whether it is a mine, and the mines around it. */
  readonly mined: Uint8Array;
  readonly start: number;
  /** Where the last grading needed a pair of clues. */
  readonly tightSpots: number[] = [];
  #work = 0;
  #numbers: Int8Array;
  #bench: Workbench;

  constructor(bench: Workbench, size: BoardSize, startCell: number) {
    this.#bench = bench;
    this.knowledge = bench.knowledge;
    this.mined = new Uint8Array(this.knowledge.state.length);
    this.#numbers = new Int8Array(this.mined.length);
    this.start = this.knowledge.spotOf(startCell);
    bench.trial.load({ ...size, codes: new Int8Array(size.width * size.height).fill(COVERED) });
  }

  get cleared(): boolean {
    const { minesLeft, unknown } = this.knowledge;
    return minesLeft === 0 || minesLeft === unknown;
  }

  /** What all gradings have cost, with whatever else was spent on the board. */
  get work(): number {
    return this.#work;
  }

  spend(work: number): void {
    this.#work += work;
  }

  /** Puts mines on the first `count` of `spots`, and nowhere else. */
  lay(spots: Int32Array, count: number): void {
    this.mined.fill(0);
    this.#numbers.fill(0);
    for (let index = 0; index < count; index++) this.toggle(spots[index]);
  }

  layCells(mined: readonly number[]): void {
    this.lay(
      Int32Array.from(mined, cell => this.knowledge.spotOf(cell)),
      mined.length,
    );
  }

  /** Adds or removes a mine, and returns the change to the numbers around it. */
  toggle(spot: number): number {
    this.mined[spot] ^= 1;
    const change = this.mined[spot] ? 1 : -1;
    for (let side = 0; side < 8; side++) this.#numbers[spot + this.knowledge.around[side]] += change;
    return change;
  }

  begin(): void {
    this.knowledge.copy(this.#bench.trial);
    this.knowledge.mark(this.start, SAFE);
  }

  /** Goes as far as single clues allow, and pairs of clues if it `usesPairs`. */
  advance(usesPairs = true): void {
    const { knowledge } = this;
    const { proved } = knowledge;
    do {
      while (proved.size) {
        const spot = proved.pop();
        knowledge.open(spot, this.#numbers[spot]);
      }
      knowledge.settle();
    } while (proved.size || (usesPairs && deduceFromPair(knowledge)));
  }

  /** Whether perfect logic clears the layout. */
  clearsByLogic(): boolean {
    this.begin();
    do this.advance();
    while (!this.cleared && this.#deduceByCounting());
    return this.cleared;
  }

  /** Plays the layout as the grades define it. It gives up, with no grade, on needing more than the grade `most`. */
  grade(most: Grade = 'fiendish'): Grading {
    const { knowledge } = this;
    let [stalls, usedPairs] = [0, false];
    this.tightSpots.length = 0;
    this.#work += 16 * this.mined.length;
    this.begin();
    for (this.advance(false); !this.cleared; this.advance(false)) {
      if (most === 'easy') return { grade: null, stalls };
      usedPairs = true;
      if (deduceFromPair(knowledge)) {
        this.tightSpots.push(knowledge.undecided.last);
        continue;
      }
      const isTooHard = GRADES.indexOf(gradeOf(true, ++stalls)) > GRADES.indexOf(most);
      const { unknown } = knowledge;
      // A stall that gives only mines is followed by another, which gives nothing.
      if (isTooHard || !this.#deduceByCounting())
        return { grade: null, stalls: stalls + Number(knowledge.unknown < unknown) };
    }
    return { grade: gradeOf(usedPairs, stalls), stalls };
  }

  minedCells(): number[] {
    const cells: number[] = [];
    this.mined.forEach((mine, spot) => mine && cells.push(this.knowledge.cellOf(spot)));
    return cells;
  }

  #deduceByCounting(): boolean {
    const { knowledge, census } = this.#bench;
    const counted = unlessTooComplex(() => census.take(knowledge, undefined, true, COUNT_WORK));
    this.#work += census.work;
    if (!counted) return false;
    for (let spot = knowledge.first; spot < knowledge.end; spot++) {
      if (knowledge.state[spot] !== UNKNOWN) continue;
      const odds = census.oddsOf(knowledge, spot);
      if (odds === 0 || odds === 1) knowledge.mark(spot, odds ? MINED : SAFE);
    }
    return knowledge.proved.size > 0;
  }
}
