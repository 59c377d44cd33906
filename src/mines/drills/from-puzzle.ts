import { totalEffort } from '../explain/effort.js';
import { explainData } from '../explain/explain.js';
import { minePuzzle } from '../puzzles/generate.js';
import { Minefield } from '../rules/field.js';
import type { Puzzle } from '../rules/layout.js';
import { cellsWhere } from '../rules/position-data.js';
import { withCodes } from '../rules/position.js';
import { oddsOfData } from '../solver/odds.js';
import type { Drill, PuzzleRecipe } from './drill.js';

/** Plays a new puzzle by its hints, and asks for the move that took the most thought. */
export function drillFromPuzzle({ neighbourhood, level }: PuzzleRecipe, seed: string): Drill {
  const puzzle = minePuzzle({ neighbourhood, level, seed });
  const field = Minefield.of(puzzle);
  const moments = [];
  while (field.status !== 'won') {
    const position = withCodes(field, field.codes.slice());
    const { cell, steps } = explainData({ position });
    moments.push({ position, cell, effort: totalEffort(steps.filter(step => step.technique !== 'single')) });
    for (const mine of steps.flatMap(step => step.mined)) if (field.canOpen(mine)) field.apply('flag', mine);
    for (const safe of steps.flatMap(step => step.safe)) field.apply('reveal', safe);
  }

  const { position, cell } = moments.reduce((hardest, next) => (next.effort > hardest.effort ? next : hardest));
  const odds = oddsOfData(position);
  const others = cellsWhere(position, (each, code) => code < 0 && odds[each] === 0 && each !== cell);
  const layout: Puzzle = { ...puzzle, given: cellsWhere(position, (_, code) => code >= 0) };
  return { ask: 'safe', position, odds, answers: [cell, ...others], layout };
}
