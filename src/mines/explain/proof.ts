// The search behind `hint`, whose answers are fixed. What a person reads comes from `explain`.
import { SAFE, UNKNOWN } from '../solver/knowledge.js';
import { tooComplex, unlessTooComplex } from '../solver/limits.js';
import { MAX_WORK } from '../solver/census.js';
import type { Prover, Step } from '../solver/prover.js';

/** How many sets of three or more clues are tried for the very fewest, before any set without a spare clue will do. */
const MAX_SETS = 1500;
/** Dropping spare steps replays the proof once for each, which a proof longer than this cannot afford. */
const MAX_PRUNED_STEPS = 200;

interface Proof {
  target: number;
  steps: Step[];
}

const effortOf = (steps: Step[]): number => steps.reduce((sum, step) => sum + step.clues.length ** 2, 0);

/** Finds the simplest reasoning that proves a spot safe. */
export class Explainer {
  #prover: Prover;
  /** Every step taken, in order, with the earlier steps whose conclusions lie beside its clues. */
  #taken = new Map<Step, Step[]>();
  #provedBy = new Map<number, Step>();
  #setsTried = 0;

  constructor(prover: Prover) {
    this.#prover = prover;
  }

  /** Starts from a bare position. Undefined if no spot is safe. */
  explain(): Proof | undefined {
    for (;;) {
      if (this.#prover.work > 2 * MAX_WORK) throw tooComplex();
      const steps = this.#simplestSteps();
      if (!steps.length) return undefined;
      const finals = steps.filter(step => step.safe.length);
      if (finals.length) return this.#conclude(finals);
      for (const step of steps) this.#take(step);
    }
  }

  /** The steps that can be taken now with the fewest clues, the mine count last. */
  #simplestSteps(): Step[] {
    const prover = this.#prover;
    const clues = prover.allClues();
    const singles = clues.flatMap(clue => prover.prove([clue]) ?? []);
    if (singles.length) return singles;
    const links = new Map(clues.map(clue => [clue, prover.linkedTo(clue)]));
    // All the clues together show which of them are worth combining. If that is too much to count, all are tried.
    const together = unlessTooComplex(() => prover.prove(clues) ?? null);
    const certain = new Set(together ? [...together.safe, ...together.mined] : []);
    const target = together?.safe[0];
    if (together !== null) {
      let sets = clues
        .filter(clue => !together || prover.unknownAround(clue).some(spot => certain.has(spot)))
        .map(clue => [clue]);
      while (sets.length) {
        sets = this.#widen(sets, links);
        const steps = sets.flatMap(set => prover.prove(set) ?? []);
        if (steps.length) return steps;
      }
    }
    if (target !== undefined) return [prover.shrink(this.#outwardFrom(target, links), false, target)];
    if (together === undefined) throw tooComplex();
    const counted = prover.prove(clues, true)?.safe[0];
    return counted === undefined
      ? []
      : [prover.shrink([...new Set([...this.#outwardFrom(counted, links), ...clues])], true, counted)];
  }

  /** Every set that has one more linked clue; none if there are too many. */
  #widen(sets: number[][], links: Map<number, number[]>): number[][] {
    const wider = new Map<string, number[]>();
    const limited = sets[0].length > 1;
    for (const set of sets) {
      for (const clue of new Set(set.flatMap(member => links.get(member)!))) {
        if (set.includes(clue)) continue;
        const next = [...set, clue].sort((a, b) => a - b);
        wider.set(next.join(), next);
      }
      if (limited && this.#setsTried + wider.size > MAX_SETS) return [];
    }
    if (limited) this.#setsTried += wider.size;
    return [...wider.values()];
  }

  /** The clues linked to a spot, nearest first. */
  #outwardFrom(spot: number, links: Map<number, number[]>): number[] {
    const reached = new Set(this.#prover.cluesAround(spot));
    for (const clue of reached) for (const other of links.get(clue)!) reached.add(other);
    return [...reached];
  }

  #premisesOf({ clues, usesMineCount }: Step): Step[] {
    if (usesMineCount) return [...this.#taken.keys()];
    const { around } = this.#prover.knowledge;
    return clues.flatMap(clue => Array.from(around).flatMap(offset => this.#provedBy.get(clue + offset) ?? []));
  }

  #take(found: Step): void {
    const { state } = this.#prover.knowledge;
    const isNew = (spot: number): boolean => state[spot] === UNKNOWN;
    const step = { ...found, safe: found.safe.filter(isNew), mined: found.mined.filter(isNew) };
    if (!step.safe.length && !step.mined.length) return;
    this.#taken.set(step, this.#premisesOf(step));
    for (const spot of [...step.safe, ...step.mined]) this.#provedBy.set(spot, step);
    this.#prover.accept(step);
  }

  /** A final step with every earlier step that it may rest on. */
  #lineageOf(final: Step): Step[] {
    const lineage = new Set(this.#premisesOf(final));
    for (const step of lineage) for (const premise of this.#taken.get(step)!) lineage.add(premise);
    return [...lineage, final];
  }

  #conclude(finals: Step[]): Proof {
    const ranked = finals.map(final => this.#lineageOf(final)).map(lineage => ({ lineage, effort: effortOf(lineage) }));
    const { lineage } = ranked.reduce((best, next) => (next.effort < best.effort ? next : best));
    const final = lineage.at(-1)!;
    const target = final.safe[0];
    const needed = new Set(lineage);
    let steps = [...this.#taken.keys(), final].filter(step => needed.has(step));
    for (const step of this.#taken.keys()) this.#prover.retract(step);
    steps = this.#replay(steps, target)!;
    // A step can lean on an earlier one only to save itself a clue, so both are trimmed until nothing more gives.
    for (let before = Infinity; steps.length <= MAX_PRUNED_STEPS && size(steps) < before;) {
      before = size(steps);
      for (const variant of [withoutStep, withoutClue]) {
        for (let index = size(steps) - 1; index >= 0; index--) {
          const shorter = variant(steps, index);
          steps = (shorter && this.#replay(shorter, target)) ?? steps;
        }
      }
    }
    return { target, steps };
  }

  /** Works the steps afresh from the bare position. Undefined unless they reach `target`. */
  #replay(steps: Step[], target: number): Step[] | undefined {
    const prover = this.#prover;
    const worked: Step[] = [];
    for (const { clues, usesMineCount } of steps) {
      const step = prover.knowledge.state[target] === SAFE ? undefined : prover.prove(clues, usesMineCount);
      if (step) prover.accept(worked[worked.push(step) - 1]);
    }
    const reached = prover.knowledge.state[target] === SAFE;
    for (const step of worked) prover.retract(step);
    return reached ? worked : undefined;
  }
}

const size = (steps: Step[]): number => steps.reduce((sum, step) => sum + step.clues.length, steps.length);

function withoutStep(steps: Step[], index: number): Step[] | undefined {
  return index < steps.length - 1 ? steps.filter((_, other) => other !== index) : undefined;
}

/** Without the `index`th clue of the steps that have several. */
function withoutClue(steps: Step[], index: number): Step[] | undefined {
  for (const step of steps) {
    if (step.clues.length < 2 && !step.usesMineCount) continue;
    if (index < step.clues.length)
      return steps.map(other =>
        other === step ? { ...step, clues: step.clues.filter((_, at) => at !== index) } : other,
      );
    index -= step.clues.length;
  }
  return undefined;
}
