// Looks for the simplest way to a conclusion, in waves: all that single clues give, then pairs, then anything.
import { MAX_WORK } from '../solver/census.js';
import { MINED, UNKNOWN } from '../solver/knowledge.js';
import { tooComplex, unlessTooComplex } from '../solver/limits.js';
import type { Prover, Step } from '../solver/prover.js';
import { effortOf, isPlain, totalEffort } from './effort.js';
import type { ExplanationStep } from './explanation.js';
import { hardStep, preferred, type Claim } from './hard-steps.js';
import { pairStep, singleStep } from './patterns.js';
import { trim } from './trim.js';

/** Arguments are sought for this many certain spots at a time. */
const MAX_CLAIMS = 12;
/** The most promising ways are trimmed and compared, until they have had this many steps between them. */
const MAX_COMPARED_STEPS = 60;

interface Goal {
  /** Certain spots, any of which will do. */
  spots: Set<number>;
  /** Among ways that are as simple, the one that ends nearest is taken. */
  distanceTo(spot: number): number;
}

interface Way {
  target: number;
  steps: ExplanationStep[];
}

/** A step, and when it could first be taken. */
interface Finding {
  step: ExplanationStep;
  wave: number;
}

export class Search {
  #prover: Prover;
  #goal: Goal;
  #around: number[];
  #wave = 0;
  /** For each spot that has been decided, the steps of one wave that decide it. */
  #decidedBy = new Map<number, Finding[]>();

  constructor(prover: Prover, goal: Goal) {
    this.#prover = prover;
    this.#goal = goal;
    this.#around = [...prover.knowledge.around];
  }

  simplestWay(): Way {
    const arrivals = this.#explore();
    const ways = this.#ranked(arrivals.map(last => ({ target: this.#targetOf(last.step)!, steps: this.#wayTo(last) })));
    for (const spot of this.#decidedBy.keys()) this.#prover.knowledge.forget(spot);
    const trimmed: Way[] = [];
    let compared = 0;
    for (const way of ways) {
      if (compared >= MAX_COMPARED_STEPS && trimmed.length) break;
      compared += way.steps.length;
      const steps = trim(this.#prover, way.steps, way.target);
      if (steps) trimmed.push({ steps, target: this.#targetOf(steps.at(-1)!)! });
      // Most hints end here: had one or two single clues sufficed for another way, it would not need trimming to show it.
      if (way.steps.length <= 2 && way.steps.every(step => step.technique === 'single')) break;
    }
    const ranked = this.#ranked(trimmed);
    return (this.#prover.knowledge.neighbourhood && ranked.find(way => way.steps.every(isPlain))) || ranked[0];
  }

  /** The steps that reach the goal in the first wave to do so, and in the singles that follow a harder wave. */
  #explore(): Finding[] {
    const arrivals: Finding[] = [];
    for (; ; this.#wave++) {
      if (this.#prover.work > 2 * MAX_WORK) throw tooComplex();
      const clues = this.#prover.allClues();
      const singles = clues.flatMap(clue => singleStep(this.#prover, clue) ?? []);
      const steps = singles.length || arrivals.length ? singles : this.#harderSteps(clues);
      const findings = steps.map(step => ({ step, wave: this.#wave }));
      const arrives = ({ step }: Finding): boolean => this.#targetOf(step) !== undefined;
      arrivals.push(...findings.filter(arrives));
      if (!steps.length || (arrivals.length && singles.length)) return arrivals;
      for (const finding of findings) if (!arrives(finding)) this.#take(finding);
    }
  }

  #harderSteps(clues: number[]): ExplanationStep[] {
    const prover = this.#prover;
    const pairs = clues.flatMap(a => prover.linkedTo(a).flatMap(b => (a < b && pairStep(prover, a, b)) || []));
    if (pairs.length) return pairs;
    const steps = this.#claims(clues).map(claim => hardStep(prover, claim, clues));
    // What can be argued goes first, since it may leave an argument for the rest.
    const argued = steps.filter(step => !step.exhaustive);
    return argued.length ? preferred(prover, argued) : steps.slice(0, 1);
  }

  /** The certain spots that are worth an argument, the goal's first. The count of mines is a last resort. */
  #claims(clues: number[]): Claim[] {
    const [prover, goal] = [this.#prover, this.#goal];
    const claimsOf = (step: Step | undefined): Claim[] =>
      [false, true].flatMap(mine =>
        step ? (mine ? step.mined : step.safe).map(spot => ({ spot, mine, usesMineCount: step.usesMineCount })) : [],
      );
    const isGoal = ({ spot }: Claim): boolean => goal.spots.has(spot);
    let claims = claimsOf(unlessTooComplex(() => prover.prove(clues)));
    if (!claims.some(isGoal)) {
      const byClues = new Set(claims.map(claim => claim.spot));
      claims = [...claims, ...claimsOf(prover.prove(clues, true)).filter(claim => !byClues.has(claim.spot))];
    }
    claims.sort((a, b) => goal.distanceTo(a.spot) - goal.distanceTo(b.spot));
    const [wanted, others] = [claims.filter(isGoal), claims.filter(claim => !isGoal(claim))];
    return [...wanted.slice(0, MAX_CLAIMS), ...others.slice(0, MAX_CLAIMS)];
  }

  #take(finding: Finding): void {
    const { knowledge } = this.#prover;
    const { safe, mined } = finding.step;
    const isNew = (spot: number): boolean => knowledge.state[spot] === UNKNOWN;
    this.#prover.accept({ safe: safe.filter(isNew), mined: mined.filter(isNew) });
    for (const spot of [...safe, ...mined]) this.#decidedBy.set(spot, [...(this.#decidedBy.get(spot) ?? []), finding]);
  }

  #targetOf({ safe, mined }: ExplanationStep): number | undefined {
    const goal = this.#goal;
    const reached = [...safe, ...mined].filter(spot => goal.spots.has(spot));
    return reached.sort((a, b) => goal.distanceTo(a) - goal.distanceTo(b))[0];
  }

  /** The spots, decided in earlier waves, that a step may rest on. */
  #premisesOf({ step, wave }: Finding): number[] {
    const { state } = this.#prover.knowledge;
    const spots =
      step.technique === 'count'
        ? [...this.#decidedBy.keys()]
        : step.clues.flatMap(clue => this.#around.map(offset => clue + offset));
    // One clue clears cells because of mines, and fills them because of safe cells.
    const matters = (spot: number): boolean =>
      step.technique !== 'single' || (state[spot] === MINED) === step.safe.length > 0;
    return spots.filter(spot => (this.#decidedBy.get(spot)?.[0].wave ?? wave) < wave && matters(spot));
  }

  /** `last`, after the earlier steps that it may rest on. Where there is a choice, those that give it most for least. */
  #wayTo(last: Finding): ExplanationStep[] {
    const way = [last];
    const needed = new Set(this.#premisesOf(last));
    const neededOf = ({ step }: Finding): number[] => [...step.safe, ...step.mined].filter(spot => needed.has(spot));
    for (let wave = last.wave - 1; needed.size; wave--) {
      const offered = new Set(
        [...needed].flatMap(spot => this.#decidedBy.get(spot)!).filter(each => each.wave === wave),
      );
      const worth = new Map([...offered].map(each => [each, neededOf(each).length / effortOf(each.step)]));
      for (const finding of [...offered].sort((a, b) => worth.get(b)! - worth.get(a)!)) {
        const given = neededOf(finding);
        if (!given.length) continue;
        way.push(finding);
        for (const spot of given) needed.delete(spot);
        for (const spot of this.#premisesOf(finding)) needed.add(spot);
      }
    }
    return way.reverse().map(finding => finding.step);
  }

  #ranked(ways: Way[]): Way[] {
    return ways
      .map(way => ({ way, effort: totalEffort(way.steps), distance: this.#goal.distanceTo(way.target) }))
      .sort((a, b) => a.effort - b.effort || a.distance - b.distance)
      .map(({ way }) => way);
  }
}
