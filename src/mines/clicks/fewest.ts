import { seededRandom } from '../../core/random.js';
import { playGreedily } from '../review/zini.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import { ChordSet } from './chord-set.js';
import { routeOf, type Click } from './route.js';

const WORK_FOR_A_NUMBER = 22_000;
const MOST_WORK = 30_000_000;
const STAGES = 40;
/** A change that costs a click more is taken so often in `CHANCES`, at first. Only whole numbers, so that every device agrees. */
const FIRST_CHANCE = 72;
const CHANCES = 1024;

export interface Route {
  moves: Click[];
}

/** Anneals the set of chords: it takes changes for the worse ever more seldom. */
function bestChords(layout: Layout): number[] {
  const [set, random] = [new ChordSet(layout), seededRandom('fewest clicks')];
  const { numbers } = set;
  const budget = Math.min(MOST_WORK, WORK_FOR_A_NUMBER * numbers.length);
  let [best, least] = [[] as number[], set.cost];
  for (let stage = 1; stage <= STAGES; stage++) {
    const chance = Math.ceil((FIRST_CHANCE * (STAGES - stage)) / STAGES);
    while (set.work < (budget * stage) / STAGES) {
      for (const cell of numbers) {
        let allowed = 0;
        while (random(CHANCES) < chance) allowed++;
        // Always to take an even change would go round in circles.
        set.toggle(cell, allowed || random(4) ? allowed : -1);
      }
      if (set.cost < least) [best, least] = [numbers.filter(cell => set.has[cell]), set.cost];
    }
  }
  return best;
}

/** The fewest clicks that a bounded search finds to clear a layout. It is never more than greedy ZiNi. */
export function fewestClicks(given: Layout): Route {
  const layout = checkLayout(given);
  const [annealed, greedy] = [bestChords(layout), playGreedily(layout).chords].map(chords => routeOf(layout, chords));
  return { moves: greedy.length < annealed.length ? greedy : annealed };
}
