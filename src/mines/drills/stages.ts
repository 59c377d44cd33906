// Drills come from real play: a small board is played with all that is simpler than the drill, until only that is left.
import type { Random } from '../../core/random.js';
import type { ExplanationStep, Technique } from '../explain/explanation.js';
import { lineAround, pairStep, singleStep } from '../explain/patterns.js';
import { Minefield, sizeOf } from '../rules/field.js';
import type { Layout } from '../rules/layout.js';
import { cellsWhere } from '../rules/position-data.js';
import { COVERED, FLAGGED } from '../rules/position.js';
import { Census } from '../solver/census.js';
import { Knowledge, MINED } from '../solver/knowledge.js';
import { Prover, type Conclusion } from '../solver/prover.js';

/** One deduction that a position allows. */
export interface Offer extends Conclusion {
  technique: Technique;
  /** Some of its numbers touch a flag. */
  reduced: boolean;
}

export interface Stage {
  field: Minefield;
  /** What one number gives; or else what two give; or else more; or else the count. Empty where it takes a guess. */
  offers: Offer[];
}

/** Plays boards of one size. */
export class Stages {
  #prover: Prover;

  constructor(size: { width: number; height: number }) {
    const knowledge = new Knowledge(size);
    this.#prover = new Prover(knowledge, new Census(knowledge));
  }

  /** Each moment of a game at which no offer `isSimpler`. Where logic ends, a lucky guess carries the game on. */
  *of(layout: Layout, isSimpler: (offer: Offer) => boolean, random: Random): Iterable<Stage> {
    const { knowledge } = this.#prover;
    const field = new Minefield(sizeOf(layout), () => layout);
    for (field.apply('reveal', layout.start!); field.status === 'playing';) {
      const offers = this.#offersIn(field);
      const simpler = offers.filter(isSimpler);
      if (!simpler.length) yield { field, offers };
      for (const { safe, mined } of simpler.length ? simpler : offers) {
        for (const cell of mined.map(spot => knowledge.cellOf(spot)))
          if (field.codes[cell] === COVERED) field.apply('flag', cell);
        for (const spot of safe) field.apply('reveal', knowledge.cellOf(spot));
      }
      if (offers.length) continue;
      const clear = cellsWhere(field, (cell, code) => code === COVERED && !layout.mined.includes(cell));
      field.apply('reveal', clear[random(clear.length)]);
    }
  }

  #offersIn(field: Minefield): Offer[] {
    const prover = this.#prover;
    const { knowledge } = prover;
    knowledge.load(field);
    field.codes.forEach((code, cell) => code === FLAGGED && knowledge.mark(knowledge.spotOf(cell), MINED));
    const clues = prover.allClues();
    const offerOf = ({ technique, clues, needs, safe, mined }: ExplanationStep): Offer => ({
      ...{ technique, safe, mined },
      reduced: clues.some((clue, index) => needs[index] !== field.codes[knowledge.cellOf(clue)]),
    });
    const singles = clues.flatMap(clue => singleStep(prover, clue) ?? []);
    if (singles.length) return singles.map(offerOf);
    const pairs = clues.flatMap(a => prover.linkedTo(a).flatMap(b => (a < b && pairStep(prover, a, b)) || []));
    // A line that ends in a plain 1-2 can be begun without reduction.
    if (pairs.length)
      return pairs.map(pair => ({ ...offerOf(lineAround(prover, pair) ?? pair), reduced: offerOf(pair).reduced }));
    const hard = prover.prove(clues) ?? prover.prove(clues, true);
    return hard ? [{ ...hard, technique: hard.usesMineCount ? 'count' : 'chain', reduced: false }] : [];
  }
}
