import type { Shape } from '../rules/size.js';
import type { PositionData } from '../rules/position.js';
import { Census } from './census.js';
import { Knowledge } from './knowledge.js';
import { impossible } from './limits.js';

/** After a count this large, its arrays are too big to keep. */
const HEAVY_WORK = 5_000_000;

export interface Workbench {
  knowledge: Knowledge;
  /** For trying out what a move might show. */
  trial: Knowledge;
  census: Census;
}

let kept: Workbench | undefined;

/** Lends `work` the arrays for a board of this size. They are kept, since making them costs more than a count. */
export function withWorkbench<T>(size: Shape, work: (bench: Workbench) => T): T {
  let bench = kept;
  kept = undefined;
  if (
    bench?.knowledge.width !== size.width ||
    bench.knowledge.height !== size.height ||
    bench.knowledge.neighbourhood !== size.neighbourhood
  ) {
    const knowledge = new Knowledge(size);
    bench = { knowledge, trial: new Knowledge(size), census: new Census(knowledge) };
  }
  const result = work(bench);
  if (bench.census.work < HEAVY_WORK) kept = bench;
  return result;
}

/** Loads a position, settles its single clues and counts its layouts. Refuses one that has none. */
export function survey({ knowledge, census }: Workbench, position: PositionData): void {
  knowledge.load(position);
  if (!knowledge.settle() || !census.take(knowledge)) throw impossible();
}
