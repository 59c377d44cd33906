// Whether some layout of mines fits a naming of the cells. A picture may show only a part of its board.
import { withBeyond, type GoesOn } from '../mines/rules/part.js';
import { COVERED } from '../mines/rules/position.js';
import type { Size } from '../mines/rules/size.js';
import { conflictIn } from '../mines/solver/analysis.js';
import { range } from './figures.js';

export const isCovered = (name: string): boolean => name === 'H' || name === 'F';

/** Each choice of edges that go on, the fewest first. */
const CHOICES = range(16)
  .map(bits => range(4).map(side => Boolean((bits >> side) & 1)))
  .sort((a, b) => a.filter(Boolean).length - b.filter(Boolean).length);

export const [NONE_GO_ON, ALL_GO_ON] = [CHOICES[0], CHOICES[15]];

/** The open cells that cannot be met by themselves: numbers with too few covered cells, and empty cells beside one. */
export const faultsIn = (names: string[], around: number[][], cells: Iterable<number> = names.keys()): number[] =>
  [...cells].filter(cell => {
    if (isCovered(names[cell])) return false;
    const covered = around[cell].filter(other => isCovered(names[other])).length;
    return names[cell] === '0' ? covered > 0 : covered + unseenAround(around[cell]) < Number(names[cell]);
  });

/** How many of a cell's neighbours would be past an edge. */
export const unseenAround = (neighbours: number[]): number => 8 - neighbours.length;

/** Numbers that no layout meets, whatever the number of mines. */
export function conflictOf(names: string[], size: Size, goesOn: GoesOn): number[] | undefined {
  const codes = Int8Array.from(names, name => (isCovered(name) ? COVERED : Number(name)));
  const position = withBeyond({ ...size, mines: NaN, codes }, goesOn);
  const [left, , top] = goesOn.map(Number);
  return conflictIn(position)?.map(
    cell => (Math.floor(cell / position.width) - top) * size.width + (cell % position.width) - left,
  );
}

/** The fewest edges that the board must go on past. */
export const edgesNeeded = (names: string[], size: Size): GoesOn =>
  CHOICES.find(goesOn => !conflictOf(names, size, goesOn)) ?? NONE_GO_ON;
