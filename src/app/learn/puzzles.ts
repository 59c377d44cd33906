import type { DeductionRecipe, Recipe } from '../../mines/drills/drill.js';
import { NEIGHBOURHOOD_NAMES } from '../../mines/rules/neighbourhoods.js';

type Kind = Omit<DeductionRecipe, 'ask'>;

const KINDS: Kind[][] = [
  [{ techniques: ['single'] }],
  [{ techniques: ['single'], bare: true, steps: [2, 3] }],
  [{ techniques: ['1-1'], reduced: false }],
  [{ techniques: ['1-2', '1-2-1', '1-2-2-1'], reduced: false }],
  [{ techniques: ['1-1', '1-2', '1-2-1', '1-2-2-1'], reduced: true }],
  [{ techniques: ['hole'] }, { techniques: ['pair'] }],
  [{ techniques: ['1-2', 'hole', 'pair'], bare: true, steps: [2, 5] }],
  [
    { techniques: ['chain'], clues: [3, 3] },
    { techniques: ['count'], clues: [0, 2] },
  ],
  [
    { techniques: ['chain'], clues: [4, 4] },
    { techniques: ['count'], clues: [3, 4] },
  ],
  [
    { techniques: ['chain'], clues: [4, Infinity], bare: true, steps: [2, 9] },
    { techniques: ['count'], clues: [3, Infinity], bare: true, steps: [2, 9] },
  ],
];

/** The recipes of each level, from the first. All ask for a safe cell. After the usual boards come puzzles, a chapter at a time. */
export const PUZZLE_LEVELS: Recipe[][] = [
  ...KINDS.map(kinds => kinds.map((kind): Recipe => ({ ask: 'safe', ...kind }))),
  ...(['medium', 'hard', 'expert'] as const).flatMap(level =>
    NEIGHBOURHOOD_NAMES.map((neighbourhood): Recipe[] => [{ ask: 'safe', neighbourhood, level }]),
  ),
];

export const TOP_LEVEL = PUZZLE_LEVELS.length;

/** The recipe for the `turn`th puzzle, where that is of `level`. */
export function puzzleRecipe(level: number, turn: number): Recipe {
  const recipes = PUZZLE_LEVELS[level - 1];
  return recipes[turn % recipes.length];
}
