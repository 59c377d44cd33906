import { fields, list, seedOf } from '../../core/checks.js';
import { seededRandom, shuffleFront } from '../../core/random.js';
import type { Layout, Puzzle } from '../rules/layout.js';
import { anyPositionData, cellsWhere } from '../rules/position-data.js';
import { HIDDEN, type Position, type PositionData, type PuzzlePosition } from '../rules/position.js';
import { checkCell } from '../rules/size.js';
import { MINED, SAFE, UNKNOWN } from './knowledge.js';
import { impossible } from './limits.js';
import { withWorkbench } from './workbench.js';

/** Two draws of this many values make a fraction with all of a double's digits but one. */
const HALF = 2 ** 26;

export function sampleFromData(
  position: PositionData,
  seed: string,
  clear: readonly number[],
  mines: number[] = [],
): Layout {
  const { width, height, codes } = position;
  const random = seededRandom(seed);
  return withWorkbench(position, ({ knowledge, census }) => {
    const { state } = knowledge;
    knowledge.load(position);
    for (const spot of clear.map(cell => knowledge.spotOf(cell)))
      if (state[spot] === UNKNOWN) knowledge.mark(spot, SAFE);
    for (const cell of mines) knowledge.mark(knowledge.spotOf(cell), MINED);
    if (knowledge.minesLeft < 0 || !knowledge.settle() || !census.take(knowledge)) throw impossible();
    const boxMines = census.sample(() => (random(HALF) + random(HALF) / HALF) / HALF);
    // The cells that touch no clue are one more box, which takes the other mines.
    const counts = [boxMines.reduce((left, mines) => left - mines, knowledge.minesLeft), ...boxMines];
    const boxes = counts.map((): number[] => []);
    const known: number[] = [];
    for (const cell of codes.keys()) {
      const spot = knowledge.spotOf(cell);
      if (state[spot] === MINED) known.push(cell);
      if (state[spot] === UNKNOWN) boxes[census.frontier.boxOf(spot) + 1].push(cell);
    }
    const drawn = boxes.flatMap((cells, box) => {
      shuffleFront(cells, counts[box], random);
      return cells.slice(0, counts[box]);
    });
    return { width, height, mined: [...known, ...drawn].sort((a, b) => a - b) };
  });
}

/**
 * A layout drawn uniformly from all that fit the position and have no mine in the cells of `clear`. Of a puzzle it is a puzzle,
 * whose given cells are those that are open.
 */
export function sampleLayout<Seen extends Position | PuzzlePosition>(
  position: Seen,
  options: { seed: string | number; clear?: readonly number[] },
): Seen extends PuzzlePosition ? Puzzle : Layout {
  const data = anyPositionData(position);
  const { seed, clear = [] } = fields('The options', options);
  const cells = list('clear', clear).map(cell => checkCell('A cell of clear', cell, data));
  const [layout, { codes, neighbourhood }] = [sampleFromData(data, seedOf(seed), cells), data];
  const given = neighbourhood && cellsWhere(data, (_, code) => code >= 0);
  return {
    ...layout,
    ...(given && { neighbourhood, given, hidden: given.filter(cell => codes[cell] === HIDDEN) }),
  } as never;
}
