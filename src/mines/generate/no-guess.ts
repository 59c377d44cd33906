import { FlagstoneError } from '../../core/errors.js';
import { seededRandom, shuffleFront } from '../../core/random.js';
import { because } from '../refusals.js';
import { sizeOf } from '../rules/field.js';
import { levelOf } from '../rules/size.js';
import type { Layout } from '../rules/layout.js';
import { checkLayoutOptions, minableCells, type LayoutOptions } from '../rules/random-layout.js';
import { withWorkbench } from '../solver/workbench.js';
import { Rehearsal } from './rehearsal.js';
import { Repairer } from './repair.js';

/** Budgets count work, never time, so that a seed gives the same board on every device. */
const REPAIR_WORK = { base: 30_000_000, perCell: 20_000 };

/** How often to draw a fresh board before repairing one. Drawing is unbiased, but pays only on small or sparse boards. */
function drawsFor(options: LayoutOptions): number {
  const cells = options.width * options.height;
  if (levelOf(options)) return 100_000;
  return cells <= 36 || (cells <= 480 && options.mines <= cells * 0.21) ? 300 : 0;
}

/** `onProgress` is told, now and then, what share of the budget is spent. */
export function generateNoGuess(options: LayoutOptions, onProgress?: (share: number) => void): Layout {
  checkLayoutOptions(options);
  const { width, height, mines, start } = options;
  const random = seededRandom(options.seed);
  const mined = withWorkbench(options, bench => {
    const rehearsal = new Rehearsal(bench, options, start);
    const spots = minableCells(options, true).map(cell => bench.knowledge.spotOf(cell));
    const draw = (): void => {
      shuffleFront(spots, mines, random);
      rehearsal.lay(spots, mines);
    };
    for (let draws = drawsFor(options); draws > 0; draws--) {
      draw();
      if (rehearsal.clearsByLogic()) return rehearsal.minedCells();
    }
    draw();
    const repairer = new Repairer(rehearsal, spots, mines, random);
    const budget = REPAIR_WORK.base + REPAIR_WORK.perCell * width * height;
    const keepGoing = (): boolean => {
      onProgress?.(Math.min(1, repairer.work / budget));
      return repairer.work < budget;
    };
    while (keepGoing()) if (repairer.pass(keepGoing)) return rehearsal.minedCells();
    return undefined;
  });
  if (mined) return { width, height, mined, start };
  throw new FlagstoneError('no-guess-unavailable', because('noGuessUnavailable', { width, height, mines }));
}

/** A layout that logic clears from `start`. The same on every device; at the three levels, in every release too. */
export function noGuessLayout(options: LayoutOptions): Layout {
  return generateNoGuess(options);
}

/** Whether logic clears a layout from its start cell. */
export function needsNoGuess(layout: Layout): boolean {
  const { mined, start } = layout;
  if (start === undefined) return false;
  return withWorkbench(layout, bench => {
    const rehearsal = new Rehearsal(bench, sizeOf(layout), start);
    rehearsal.lay(
      Int32Array.from(mined, cell => bench.knowledge.spotOf(cell)),
      mined.length,
    );
    return rehearsal.clearsByLogic();
  });
}
