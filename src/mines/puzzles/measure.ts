import { isPlain } from '../explain/effort.js';
import { argue } from '../explain/hard-steps.js';
import { clueNumbers, type Puzzle } from '../rules/layout.js';
import { COVERED, withCodes, type PositionData } from '../rules/position.js';
import { UNKNOWN } from '../solver/knowledge.js';
import { deduceFromPair } from '../solver/pairs.js';
import { Prover } from '../solver/prover.js';
import { withWorkbench, type Workbench } from '../solver/workbench.js';
import { sizeOf } from '../rules/field.js';

/** How much thought a puzzle takes. docs/algorithms.md defines a stop and a stall. */
export interface Thought {
  stops: number;
  stalls: number;
  /** The most cells that were decided from one stop to the next. */
  longestRun: number;
  /** The cells that were still undecided where reasoning ended. None, if it solves the puzzle. */
  undecided: number[];
}

/** Plays puzzles of one shape by logic. The solver is told a number only for a cell that it has proved safe. */
export class PuzzlePlayer {
  /** What all its play has cost. */
  work = 0;
  #bench: Workbench;
  #puzzle!: Puzzle;
  #clues!: Uint8Array;
  #codes!: Int8Array;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** What has been opened so far, with no flags. */
  get position(): PositionData {
    return withCodes({ ...this.#puzzle, ...sizeOf(this.#puzzle) }, this.#codes.slice());
  }

  get isSolved(): boolean {
    const { minesLeft, unknown } = this.#bench.knowledge;
    return minesLeft === 0 || minesLeft === unknown;
  }

  /** Whether, at a stall, some safe cell has a plain argument. That costs far less to tell than a hint does to find. */
  get hasPlainStep(): boolean {
    const prover = new Prover(this.#bench.knowledge, this.#bench.census);
    const clues = prover.allClues();
    const isArgued = (spot: number): boolean =>
      [false, true].some(usesMineCount => isPlain(argue(prover, { spot, mine: false, usesMineCount }, clues)));
    return prover.prove(clues, true)?.safe.some(isArgued) ?? false;
  }

  /** It gives up at the stall after `mostStalls`. */
  measure(puzzle: Puzzle, mostStalls = Infinity): Thought {
    const { knowledge } = this.#bench;
    let [stops, stalls, longestRun] = [0, 0, 0];
    let left = puzzle.width * puzzle.height - puzzle.given.length;
    for (this.begin(puzzle, puzzle.given); !this.isSolved; this.#takeSingles()) {
      longestRun = Math.max(longestRun, left - knowledge.unknown);
      left = knowledge.unknown;
      stops++;
      if (!this.#takePairs() && (++stalls > mostStalls || !this.#takeCertainties())) break;
    }
    return { stops, stalls, longestRun: Math.max(longestRun, left), undecided: this.isSolved ? [] : this.#undecided() };
  }

  /** Starts with these cells open, and takes all that single numbers give. */
  begin(puzzle: Puzzle, open: readonly number[]): void {
    this.#puzzle = puzzle;
    this.#clues = clueNumbers(puzzle);
    this.#codes = new Int8Array(this.#clues.length).fill(COVERED);
    for (const cell of open) this.#codes[cell] = this.#clues[cell];
    this.#bench.knowledge.load({ ...sizeOf(puzzle), codes: this.#codes });
    this.work += 30 * this.#clues.length;
    this.#takeSingles();
  }

  /** Goes on until no number and no two give anything. */
  playToStall(): void {
    while (!this.isSolved && this.#takePairs()) this.#takeSingles();
  }

  #takeSingles(): void {
    const { knowledge } = this.#bench;
    const { proved } = knowledge;
    do {
      while (proved.size) {
        const spot = proved.pop();
        const cell = knowledge.cellOf(spot);
        knowledge.open(spot, (this.#codes[cell] = this.#clues[cell]));
      }
      knowledge.settle();
    } while (proved.size);
  }

  #takePairs(): boolean {
    const { knowledge, trial } = this.#bench;
    trial.copy(knowledge);
    for (let spot = knowledge.first; spot < knowledge.end; spot++)
      if (knowledge.isClue(spot)) trial.undecided.push(spot);
    this.work += 30 * trial.undecided.size;
    return deduceFromPair(trial, knowledge);
  }

  #takeCertainties(): boolean {
    const prover = new Prover(this.#bench.knowledge, this.#bench.census);
    const certain = prover.prove(prover.allClues(), true);
    this.work += prover.work;
    if (certain) prover.accept(certain);
    return certain !== undefined;
  }

  #undecided(): number[] {
    const { knowledge } = this.#bench;
    return [...this.#codes.keys()].filter(cell => knowledge.state[knowledge.spotOf(cell)] === UNKNOWN);
  }
}

export const measurePuzzle = (puzzle: Puzzle): Thought =>
  withWorkbench(puzzle, bench => new PuzzlePlayer(bench).measure(puzzle));
