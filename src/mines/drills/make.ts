import { seededRandom } from '../../core/random.js';
import { randomLayout } from '../rules/random-layout.js';
import { tooComplex } from '../solver/limits.js';
import { clicksAt } from './clicks.js';
import { deductionAt, isSimplerThan } from './deduction.js';
import type { Drill, PuzzleRecipe, Recipe } from './drill.js';
import { drillFromPuzzle } from './from-puzzle.js';
import { coinTossAt, guessAt } from './guesses.js';
import { Stages, type Offer, type Stage } from './stages.js';
import type { Layout } from '../rules/layout.js';

/** Square, so that a pattern is as likely in any rotation; and small enough for large cells on any phone. */
const SIZE = { width: 7, height: 7 };
/** Far more than any recipe of the course takes. */
const MOST_BOARDS = 50_000;

type OnClassicBoard = Exclude<Recipe, PuzzleRecipe>;

function isSimpler(recipe: OnClassicBoard, offer: Offer): boolean {
  if ('techniques' in recipe) return isSimplerThan(recipe, offer);
  return recipe.ask !== 'clicks' || offer.technique !== 'single';
}

/** Plain patterns are commonest on a sparse board, and true 50/50s on a dense one. */
function minesFor(recipe: OnClassicBoard): number {
  if ('techniques' in recipe) return recipe.reduced === false || recipe.techniques[0] === 'single' ? 8 : 11;
  return { clicks: 8, guess: 11, 'coin-toss': 14 }[recipe.ask];
}

function drillAt(recipe: OnClassicBoard, stage: Stage, layout: Layout): Drill | undefined {
  const position = { ...SIZE, mines: stage.field.mines, codes: stage.field.codes.slice() };
  if ('techniques' in recipe) return deductionAt(recipe, stage, position);
  if (recipe.ask === 'clicks') return clicksAt(recipe, position, layout);
  return (recipe.ask === 'guess' ? guessAt : coinTossAt)(position);
}

/** The same seed gives the same drill, but only within a release. */
export function makeDrill({ recipe, seed }: { recipe: Recipe; seed: string }): Drill {
  if ('neighbourhood' in recipe) return drillFromPuzzle(recipe, seed);
  const [random, stages] = [seededRandom(seed), new Stages(SIZE)];
  for (let board = 0; board < MOST_BOARDS; board++) {
    const start = random(SIZE.width * SIZE.height);
    const layout = randomLayout({
      ...SIZE,
      mines: minesFor(recipe),
      start,
      seed: `${seed} ${board}`,
      opening: true,
    });
    for (const stage of stages.of(layout, offer => isSimpler(recipe, offer), random)) {
      const drill = drillAt(recipe, stage, layout);
      if (drill) return drill;
    }
  }
  throw tooComplex();
}
