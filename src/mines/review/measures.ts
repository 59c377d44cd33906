import { neighbours } from '../rules/size.js';
import { checkLayout, clueNumbers, isPuzzle, MINE, type Layout, type Puzzle } from '../rules/layout.js';

export interface Measures {
  /** The fewest plain clicks that clear the board. */
  threeBV: number;
  openings: number;
  islands: number;
}

/** The groups, connected in eight directions, of the cells that `belongs` picks. */
function regions(layout: Layout, belongs: boolean[]): number[][] {
  const left = [...belongs];
  const found: number[][] = [];
  for (let first = left.indexOf(true); first >= 0; first = left.indexOf(true, first)) {
    const region = [first];
    left[first] = false;
    for (const cell of region) {
      for (const other of neighbours(cell, layout)) {
        if (left[other]) region.push(other);
        left[other] = false;
      }
    }
    found.push(region);
  }
  return found;
}

/** The cells of each opening's blanks, and of each island's numbers. */
function terrainOf(layout: Layout): { openings: number[][]; islands: number[][] } {
  const clues = Array.from(clueNumbers(layout));
  const inland = clues.map(
    (clue, cell) => clue > 0 && clue !== MINE && neighbours(cell, layout).every(other => clues[other] > 0),
  );
  return {
    openings: regions(
      layout,
      clues.map(clue => clue === 0),
    ),
    islands: regions(layout, inland),
  };
}

/** A puzzle's given cells take no click, and open nothing else. */
function unitsOfPuzzle(puzzle: Puzzle): number[][] {
  const clues = Array.from(clueNumbers(puzzle));
  for (const cell of puzzle.given) clues[cell] = MINE;
  const isAlone = (cell: number): boolean =>
    clues[cell] !== MINE && [cell, ...neighbours(cell, puzzle)].every(other => clues[other] > 0);
  const blanks = clues.map(clue => clue === 0);
  return [...regions(puzzle, blanks), ...[...clues.keys()].filter(isAlone).map(cell => [cell])];
}

/** What 3BV counts: each opening as its blanks, and each number that touches no blank by itself. */
export function unitsOf(layout: Layout): number[][] {
  if (isPuzzle(layout)) return unitsOfPuzzle(layout);
  const { openings, islands } = terrainOf(layout);
  return [...openings, ...islands.flat().map(cell => [cell])];
}

/** A layout's 3BV, and how much of it is done where `isOpen` cells are. */
export function progressOn(
  layout: Layout | null,
  isOpen: (cell: number) => boolean,
): { threeBV: number; solvedThreeBV: number } {
  const units = layout ? unitsOf(layout) : [];
  return { threeBV: units.length, solvedThreeBV: units.filter(cells => cells.every(isOpen)).length };
}

export function measureLayout(layout: Layout): Measures {
  const { openings, islands } = terrainOf(checkLayout(layout));
  return { threeBV: openings.length + islands.flat().length, openings: openings.length, islands: islands.length };
}
