import { RECIPES } from '../../coach/recipes.js';
import type { Drill } from '../../mines/drills/drill.js';
import type { Values } from '../../page/options.js';
import { randomId } from '../../page/stamp.js';
import type { SolverClient } from '../../worker/client.js';
import type { DRILL_OPTIONS } from './options.js';

export interface Exercises {
  count: number;
  /** Undefined if the solver is closed meanwhile. */
  at(index: number): Promise<Drill | undefined>;
  /** The host's positions that were left out, by their numbers from 1. With no error, nothing in one can be proved. */
  faults: [position: number, error?: unknown][];
}

type Asked = Values<typeof DRILL_OPTIONS>;

function generated({ technique, count, seed }: Asked, solver: SolverClient): Exercises {
  const recipes = RECIPES[technique];
  const at = (index: number): Promise<Drill | undefined> =>
    solver.run('drill', { recipe: recipes[index % recipes.length], seed: seed ? `${seed} ${index}` : randomId() });
  return { count, at, faults: [] };
}

/** Undefined if the solver is closed meanwhile. */
export async function exercisesOf(asked: Asked, solver: SolverClient): Promise<Exercises | undefined> {
  const texts = asked.positions.match(/[^\s,]+/g);
  if (!texts) return generated(asked, solver);
  const [drills, faults]: [Drill[], Exercises['faults']] = [[], []];
  for (const [index, text] of texts.entries()) {
    try {
      const drill = await solver.run('drillFromPosition', text);
      if (drill === undefined) return undefined;
      if (drill) drills.push(drill);
      else faults.push([index + 1]);
    } catch (error) {
      faults.push([index + 1, error]);
    }
  }
  return { count: drills.length, at: async index => drills[index], faults };
}
