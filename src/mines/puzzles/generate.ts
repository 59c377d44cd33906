import { fields, oneOf, seedOf } from '../../core/checks.js';
import { seededRandom, shuffleFront, type Random } from '../../core/random.js';
import type { Puzzle } from '../rules/layout.js';
import type { Neighbourhood } from '../rules/neighbourhoods.js';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../rules/puzzle-choice.js';
import { checkNeighbourhood, type Size } from '../rules/size.js';
import { tooComplex } from '../solver/limits.js';
import { withWorkbench } from '../solver/workbench.js';
import { PuzzlePlayer } from './measure.js';
import { GIVEN, MINED, NUMBERLESS, PLAIN, puzzleOfCells } from './picture.js';
import { hasPlainHints } from './plain-hints.js';

export interface PuzzleOptions {
  neighbourhood: Neighbourhood;
  level: PuzzleLevel;
  seed: string | number;
}

/** What a puzzle is made to have. */
export interface Aim extends Size {
  stops: number;
  stalls: [least: number, most: number];
  longestRun: number;
}

const AIMS: Record<PuzzleLevel, Aim> = {
  easy: { width: 6, height: 6, stops: 3, stalls: [0, 0], longestRun: 14 },
  medium: { width: 7, height: 8, stops: 5, stalls: [0, 0], longestRun: 16 },
  hard: { width: 7, height: 9, stops: 6, stalls: [1, 2], longestRun: 16 },
  expert: { width: 8, height: 10, stops: 8, stalls: [2, 3], longestRun: 20 },
};

const MINED_SHARE = 0.36;
/** Of all cells. With more, the board is too empty of numbers, or too nearly solved, to be inviting. */
const [MOST_HIDDEN, MOST_GIVEN] = [0.2, 0.25];
/** A climb that has not arrived after this many changes starts afresh. */
const MOST_CHANGES = 4000;
/** It only bounds a search that would never end. */
const MOST_WORK = 5_000_000_000;

/** One attempt at a puzzle, which stays solvable from one change to the next. */
class Climb {
  #player: PuzzlePlayer;
  #aim: Aim;
  #neighbourhood: Neighbourhood;
  #random: Random;
  #cells: Uint8Array;

  constructor(player: PuzzlePlayer, aim: Aim, neighbourhood: Neighbourhood, random: Random) {
    [this.#player, this.#aim, this.#neighbourhood, this.#random] = [player, aim, neighbourhood, random];
    const count = aim.width * aim.height;
    this.#cells = new Uint8Array(count).fill(MINED, 0, Math.round(MINED_SHARE * count));
    shuffleFront(this.#cells, count, random);
  }

  run(): Puzzle | undefined {
    if (!this.#giveUntilSolvable()) return undefined;
    this.#thin();
    let shortfall = this.#shortfallOf(this.#cells);
    for (let changes = 0; changes < MOST_CHANGES; changes++) {
      if (!shortfall) {
        const puzzle = this.#puzzleOf(this.#cells);
        return hasPlainHints(this.#player, puzzle) ? puzzle : undefined;
      }
      const changed = this.#changed();
      const next = this.#shortfallOf(changed);
      if (next <= shortfall) [this.#cells, shortfall] = [changed, next];
    }
    return undefined;
  }

  #puzzleOf(cells: Uint8Array): Puzzle {
    return puzzleOfCells(cells, this.#aim.width, this.#neighbourhood);
  }

  #giveUntilSolvable(): boolean {
    for (;;) {
      const { undecided } = this.#player.measure(this.#puzzleOf(this.#cells), 0);
      const safe = undecided.filter(cell => this.#cells[cell] !== MINED);
      if (!safe.length) return !undecided.length;
      this.#cells[safe[this.#random(safe.length)]] = GIVEN;
    }
  }

  /** Takes away the given cells, and then hides the numbers, that it can do without. */
  #thin(): void {
    const order = [...this.#cells.keys()].filter(cell => this.#cells[cell] !== MINED);
    shuffleFront(order, order.length, this.#random);
    const attempt = (cell: number, value: number): void => {
      const changed = this.#cells.with(cell, value);
      const puzzle = this.#puzzleOf(changed);
      const isTooBare = puzzle.hidden.length > MOST_HIDDEN * changed.length;
      if (!isTooBare && !this.#player.measure(puzzle, 0).undecided.length) this.#cells = changed;
    };
    for (const cell of order) if (this.#cells[cell] === GIVEN) attempt(cell, PLAIN);
    for (const cell of order) if (this.#cells[cell] === PLAIN) attempt(cell, NUMBERLESS);
  }

  /** The same with a mine moved, or one cell given, taken, hidden or shown. */
  #changed(): Uint8Array {
    const cells = this.#cells.slice();
    const [one, other] = [this.#random(cells.length), this.#random(cells.length)];
    if (cells[one] === MINED || this.#random(3) === 0) [cells[one], cells[other]] = [cells[other], cells[one]];
    else cells[one] = cells[one] === PLAIN ? [GIVEN, NUMBERLESS][this.#random(2)] : PLAIN;
    return cells;
  }

  /** 0 for a puzzle that is what is wanted. */
  #shortfallOf(cells: Uint8Array): number {
    const puzzle = this.#puzzleOf(cells);
    const [{ given, hidden }, [leastStalls, mostStalls]] = [puzzle, this.#aim.stalls];
    if (!given.length || !hidden.length || hidden.length > MOST_HIDDEN * cells.length) return Infinity;
    const { stops, stalls, longestRun, undecided } = this.#player.measure(puzzle, mostStalls);
    const spare = given.length - Math.floor(MOST_GIVEN * cells.length);
    const lacks = [this.#aim.stops - stops, leastStalls - stalls, (longestRun - this.#aim.longestRun) / 4, spare];
    return undecided.length ? Infinity : lacks.reduce((sum, lack) => sum + Math.max(0, lack), 0);
  }
}

export function makePuzzle(neighbourhood: Neighbourhood, aim: Aim, seed: string): Puzzle {
  const random = seededRandom(seed);
  return withWorkbench({ ...aim, neighbourhood }, bench => {
    for (const player = new PuzzlePlayer(bench); player.work < MOST_WORK;) {
      const puzzle = new Climb(player, aim, neighbourhood, random).run();
      if (puzzle) return puzzle;
    }
    throw tooComplex();
  });
}

/** A puzzle of that level, the same for a seed on every device. */
export function minePuzzle(options: PuzzleOptions): Puzzle {
  const { neighbourhood, level, seed } = fields('The options', options);
  const aim = AIMS[oneOf('level', level, PUZZLE_LEVELS)];
  return makePuzzle(checkNeighbourhood(neighbourhood), aim, `${neighbourhood} ${level} ${seedOf(seed)}`);
}
