import { anyPositionData } from '../rules/position-data.js';
import type { Position, PuzzlePosition, PositionData } from '../rules/position.js';
import { survey, withWorkbench, type Workbench } from './workbench.js';

/** The odds by cell, after a survey. */
export function oddsByCell({ knowledge, census }: Workbench): Float64Array {
  const { width, height } = knowledge;
  const odds = new Float64Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let spot = knowledge.startOfRow(y), last = spot + width; spot < last; spot++)
      odds[cell++] = census.oddsOf(knowledge, spot);
  }
  return odds;
}

/** The same, but without the number of mines only certainties are known, and the rest are NaN. */
export function knownOdds(bench: Workbench): Float64Array {
  const odds = oddsByCell(bench);
  return Number.isNaN(bench.knowledge.minesLeft) ? odds.map(each => (each % 1 ? NaN : each)) : odds;
}

/** The chance of a mine, by cell. It is exactly 0 or 1 only where that is certain, and 0 for an open cell. */
export function mineOdds(position: Position | PuzzlePosition): Float64Array {
  return oddsOfData(anyPositionData(position));
}

export function oddsOfData(position: PositionData): Float64Array {
  return withWorkbench(position, bench => {
    survey(bench, position);
    return knownOdds(bench);
  });
}
