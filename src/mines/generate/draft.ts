import { seededRandom, shuffleFront, type Random } from '../../core/random.js';
import type { Layout } from '../rules/layout.js';
import { minableCells, type LayoutOptions } from '../rules/random-layout.js';
import type { Workbench } from '../solver/workbench.js';
import { Rehearsal } from './rehearsal.js';
import { Repairer } from './repair.js';

/** Budgets count work, never time, so that a seed gives the same board on every device. */
const REPAIR_WORK = { base: 30_000_000, perCell: 20_000 };

/** A board in the making, which the rehearsal holds. */
export class Draft {
  readonly rehearsal: Rehearsal;
  readonly random: Random;
  /** The spots that may hold a mine. */
  readonly minable: Int32Array;
  readonly mines: number;
  readonly onProgress?: (share: number) => void;
  #options: LayoutOptions;
  #budget: number;

  constructor(bench: Workbench, options: LayoutOptions, onProgress?: (share: number) => void) {
    this.rehearsal = new Rehearsal(bench, options, options.start);
    this.random = seededRandom(options.seed);
    this.minable = minableCells(options, true).map(cell => bench.knowledge.spotOf(cell));
    this.mines = options.mines;
    this.onProgress = onProgress;
    this.#options = options;
    this.#budget = REPAIR_WORK.base + REPAIR_WORK.perCell * options.width * options.height;
  }

  get layout(): Layout {
    const { width, height, start } = this.#options;
    return { width, height, mined: this.rehearsal.minedCells(), start };
  }

  draw(): void {
    shuffleFront(this.minable, this.mines, this.random);
    this.rehearsal.lay(this.minable, this.mines);
  }

  /** Draws a board and repairs it until single clues clear it, with pairs if it `usesPairs`. Says whether that worked. */
  repair(usesPairs = true): boolean {
    this.draw();
    const repairer = new Repairer(this.rehearsal, this.minable, this.mines, this.random);
    const keepGoing = (): boolean => {
      this.onProgress?.(Math.min(1, repairer.work / this.#budget));
      return repairer.work < this.#budget;
    };
    while (keepGoing()) if (repairer.pass(keepGoing, usesPairs)) return true;
    return false;
  }
}
