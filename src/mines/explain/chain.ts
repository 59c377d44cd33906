// Reasoning by supposition: take a cell to be the opposite of what it is, and follow the clues until one breaks.
import { spotsOf, type Conclusion, type Prover } from '../solver/prover.js';
import { brokenCount } from './count.js';
import type { Contradiction, ExplanationStep, Supposition } from './explanation.js';
import { brokenClue, brokenPair, pairStep, singleStep } from './patterns.js';

/** Nobody follows a longer chain. */
const MAX_CONSEQUENCES = 30;

/** What is supposed, and what may be used to refute it. */
interface Trial {
  spot: number;
  mine: boolean;
  clues: number[];
  usesPairs: boolean;
  usesMineCount: boolean;
}

function firstOf<Item, Found>(items: Iterable<Item>, find: (item: Item) => Found | undefined): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}

class Chain {
  #prover: Prover;
  #trial: Trial;
  #allowed: Set<number>;
  /** The clues beside what has been supposed or has followed, earliest first. */
  #touched = new Set<number>();

  constructor(prover: Prover, trial: Trial) {
    this.#prover = prover;
    this.#trial = trial;
    this.#allowed = new Set(trial.clues);
  }

  /** Follows whatever comes first; or, given a `route`, only those sets of clues in turn. */
  follow(route?: number[][]): Supposition | undefined {
    const { spot, mine } = this.#trial;
    const supposed = { safe: mine ? [] : [spot], mined: mine ? [spot] : [] };
    const consequences: ExplanationStep[] = [];
    this.#touched.clear();
    this.#accept(supposed);
    let contradiction;
    while (!(contradiction = this.#contradiction()) && consequences.length < MAX_CONSEQUENCES) {
      const next = route ? this.#deduce(route[consequences.length] ?? []) : this.#nextConsequence();
      if (!next) break;
      consequences.push(next);
      this.#accept(next);
    }
    for (const step of [supposed, ...consequences]) this.#prover.retract(step);
    return contradiction && { cell: spot, mine, consequences, contradiction };
  }

  #accept(step: Conclusion): void {
    const clues = spotsOf(step).flatMap(spot => this.#prover.cluesAround(spot));
    for (const clue of clues) if (this.#allowed.has(clue)) this.#touched.add(clue);
    this.#prover.accept(step);
  }

  #deduce([a, b]: number[]): ExplanationStep | undefined {
    return a === undefined ? undefined : b === undefined ? singleStep(this.#prover, a) : pairStep(this.#prover, a, b);
  }

  #inPairs<Found>(find: (prover: Prover, a: number, b: number) => Found | undefined): Found | undefined {
    const partners = (clue: number): number[] => this.#prover.linkedTo(clue).filter(other => this.#allowed.has(other));
    return this.#trial.usesPairs
      ? firstOf(this.#touched, clue => firstOf(partners(clue), other => find(this.#prover, clue, other)))
      : undefined;
  }

  #nextConsequence(): ExplanationStep | undefined {
    return firstOf(this.#touched, clue => singleStep(this.#prover, clue)) ?? this.#inPairs(pairStep);
  }

  #contradiction(): Contradiction | undefined {
    return (
      firstOf(this.#touched, clue => brokenClue(this.#prover, clue)) ??
      this.#inPairs(brokenPair) ??
      (this.#trial.usesMineCount ? brokenCount(this.#prover, this.#trial.clues) : undefined)
    );
  }
}

/** A refutation of the supposition, with no consequence that it could do without. */
export function refute(prover: Prover, trial: Trial): Supposition | undefined {
  const chain = new Chain(prover, trial);
  let found = chain.follow();
  for (let index = (found?.consequences.length ?? 0) - 1; found && index >= 0; index--)
    found = chain.follow(found.consequences.toSpliced(index, 1).map(step => step.clues)) ?? found;
  return found;
}

/** Its clues, in the order in which it meets them. */
export const cluesOfChain = ({ consequences, contradiction }: Supposition): number[] => [
  ...new Set([...consequences, contradiction].flatMap(each => each.clues)),
];
