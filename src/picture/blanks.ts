// Tells an empty cell from a covered one. The two never touch, so each patch of blank cells is all one or all the other.
import type { Cell } from './cell.js';
import { distance, medianOf, quantile } from './figures.js';
import { unseenAround } from './fit.js';

/** Looks that differ by less than this are the same. */
const NOISE = 2;
/** A misread number or two can make an empty patch seem this much needed. */
const CHANCE_NEED = 0.1;

export interface Blanks {
  /** The patches, with whether each is covered. */
  patches: { cells: number[]; isCovered: boolean; isSure: boolean }[];
  /** How much more a look is like a covered cell's than an open one's, from -1 to 1. */
  coveredness(look: Float32Array): number;
  /** Whether a look is like neither. */
  isOdd(look: Float32Array): boolean;
}

function patchesOf(cells: Cell[], around: number[][]): number[][] {
  const [left, patches] = [cells.map(({ mark }) => !mark), [] as number[][]];
  for (const first of cells.keys()) {
    if (!left[first]) continue;
    const patch = [first];
    left[first] = false;
    for (const cell of patch)
      for (const other of around[cell]) if (left[other]) left[patch[patch.push(other) - 1]] = false;
    patches.push(patch);
  }
  return patches;
}

/** `names` has what each marked cell seems to show. */
export function sortBlanks(cells: Cell[], around: number[][], names: string[]): Blanks {
  const lookOf = (some: number[]): Float32Array => medianOf(some.map(cell => cells[cell].look));
  const numbers = names.map(Number);
  const shown = [...cells.keys()].filter(cell => numbers[cell]);
  const found = patchesOf(cells, around);
  if (!shown.length)
    return {
      patches: found.map(patch => ({ cells: patch, isCovered: true, isSure: true })),
      coveredness: () => 0,
      isOdd: () => false,
    };
  const open = [lookOf(shown)];
  const patches = found.map(patch => {
    const own = new Set(patch);
    const border = [...new Set(patch.flatMap(cell => around[cell]))].filter(cell => !own.has(cell));
    // A number that has too few other neighbours needs this patch for its mines, and a flag touches no empty cell.
    const needs = (cell: number): boolean =>
      !(
        numbers[cell] <=
        unseenAround(around[cell]) + around[cell].filter(other => !own.has(other) && !numbers[other]).length
      );
    const [look, need] = [lookOf(patch), border.filter(needs).length / border.length];
    return { cells: patch, look, need, worth: need * Math.sqrt(patch.length) * (NOISE + distance(look, open[0])) };
  });
  const [model] = patches.filter(({ need }) => need > CHANCE_NEED).sort((a, b) => b.worth - a.worth);
  const flags = [...cells.keys()].filter(cell => names[cell] === 'F');
  // Late in a game no patch need be needed, since its numbers have empty neighbours enough. Then looks alone decide.
  const [unlike] = patches.toSorted((a, b) => distance(b.look, open[0]) - distance(a.look, open[0]));
  const examples = model?.cells ?? (flags.length ? flags : (unlike?.cells ?? []));
  const covered = examples.length ? lookOf(examples) : open[0];
  const spread = NOISE + (quantile(examples.map(cell => distance(cells[cell].look, covered))) ?? 0);
  // A skin may tint its numbers, so an empty patch is the better model of an open cell.
  const empty = patches
    .filter(({ need, look }) => need < CHANCE_NEED && distance(look, covered) > 2 * spread)
    .flatMap(patch => patch.cells);
  if (empty.length) open.push(lookOf(empty));
  const coveredness = (look: Float32Array): number => {
    const [toCovered, toOpen] = [distance(look, covered), Math.min(...open.map(each => distance(look, each)))];
    return (toOpen - toCovered) / (toOpen + toCovered + NOISE);
  };
  return {
    patches: patches.map(({ cells, look, need }) => {
      const evidence = coveredness(look) + Math.min(0.5, need - CHANCE_NEED);
      return { cells, isCovered: evidence > 0, isSure: Math.abs(evidence) > 0.15 };
    }),
    coveredness,
    isOdd: look => [covered, ...open].every(each => distance(look, each) > 25 + 4 * spread),
  };
}
