import { refuse } from '../../core/checks.js';
import { Rehearsal } from '../generate/rehearsal.js';
import { because } from '../refusals.js';
import { sizeOf } from '../rules/field.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import { SAFE, UNKNOWN } from '../solver/knowledge.js';
import { deduceFromPair } from '../solver/pairs.js';
import { withWorkbench } from '../solver/workbench.js';
import { measureLayout } from './measures.js';

/** Players compare themselves by these, so once released they must not change. */
const PAR_MS = { start: 5000, click: 1800, pair: 5000, impasse: 15_000 };

/** The first safe cell that is still undecided, beside a number if there is one. */
function wayOn({ knowledge, mined }: Rehearsal): number {
  let remote = -1;
  for (let spot = knowledge.first; spot < knowledge.end; spot++) {
    if (knowledge.state[spot] !== UNKNOWN || mined[spot]) continue;
    if (knowledge.around.some(offset => knowledge.isClue(spot + offset))) return spot;
    if (remote < 0) remote = spot;
  }
  return remote;
}

/** How often a board takes two numbers, and how often more than that. It counts no layouts, so no board is too tangled. */
function thoughtOf(layout: Layout, start: number): { pairs: number; impasses: number } {
  return withWorkbench(layout, bench => {
    const rehearsal = new Rehearsal(bench, sizeOf(layout), start);
    const thought = { pairs: 0, impasses: 0 };
    rehearsal.layCells(layout.mined);
    rehearsal.begin();
    for (rehearsal.advance(false); !rehearsal.cleared; rehearsal.advance(false)) {
      if (deduceFromPair(bench.knowledge)) thought.pairs++;
      else {
        thought.impasses++;
        bench.knowledge.mark(wayOn(rehearsal), SAFE);
      }
    }
    return thought;
  });
}

/** The time that a steady casual player might take from the layout's start cell, in milliseconds. It is a convention. */
export function parOf(layout: Layout): number {
  const { start = refuse(because('noStart')) } = checkLayout(layout);
  const { pairs, impasses } = thoughtOf(layout, start);
  return PAR_MS.start + PAR_MS.click * measureLayout(layout).threeBV + PAR_MS.pair * pairs + PAR_MS.impasse * impasses;
}
