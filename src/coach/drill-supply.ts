import type { Drill, Recipe } from '../mines/drills/drill.js';
import { randomId } from '../page/stamp.js';
import type { SolverClient } from '../worker/client.js';

/** Makes drills in the worker, the next while the player thinks about this one. */
export class DrillSupply {
  #solver: Pick<SolverClient, 'run'>;
  #ready = new Map<Recipe, Promise<Drill | undefined>>();
  #seedOf: () => string;

  constructor(solver: Pick<SolverClient, 'run'>, seedOf = randomId) {
    [this.#solver, this.#seedOf] = [solver, seedOf];
  }

  prepare(recipe: Recipe): void {
    if (this.#ready.has(recipe)) return;
    this.#ready.set(recipe, this.#make(recipe));
    // A failure is reported by whoever takes it.
    this.#ready.get(recipe)!.catch(() => {});
  }

  /** Undefined if the solver is closed meanwhile. */
  async take(recipe: Recipe): Promise<Drill | undefined> {
    const ready = this.#ready.get(recipe);
    this.#ready.delete(recipe);
    return ready ?? this.#make(recipe);
  }

  #make(recipe: Recipe): Promise<Drill | undefined> {
    return this.#solver.run('drill', { recipe, seed: this.#seedOf() });
  }
}
