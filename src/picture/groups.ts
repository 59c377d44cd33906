// Puts together the cells whose marks look alike, so that each kind is named once.
import type { Cell, Mark } from './cell.js';
import { distance } from './figures.js';

const THUMB = 10;
const MOST_SHAPE_DIFFERENCE = 0.11;
const MOST_COLOR_DIFFERENCE = 22;
const MOST_LOOK_DIFFERENCE = 22;
/** No board has so many kinds of mark, and naming them would be slow. The last group takes the rest. */
export const MOST_GROUPS = 120;

export interface Group {
  cells: number[];
  /** A few of its marks, from all over it. */
  marks: Mark[];
}

/** A mark stretched to a square, so that sizes that differ by a sample can be compared. */
function thumbOf({ ink, width, height }: Mark): Float32Array {
  const thumb = new Float32Array(THUMB * THUMB);
  const FINE = 3 * THUMB;
  for (let y = 0; y < FINE; y++)
    for (let x = 0; x < FINE; x++)
      thumb[Math.floor(y / 3) * THUMB + Math.floor(x / 3)] +=
        ink[Math.floor(((y + 0.5) * height) / FINE) * width + Math.floor(((x + 0.5) * width) / FINE)] / 9;
  return thumb;
}

export function groupsOf(cells: (Cell | undefined)[]): Group[] {
  const groups: { first: Omit<Required<Cell>, 'ground'>; thumb: Float32Array; cells: number[] }[] = [];
  cells.forEach((seen, cell) => {
    if (!seen?.mark) return;
    const { look, mark } = seen;
    const thumb = thumbOf(mark);
    const group = groups.find(
      ({ first, thumb: other }) =>
        Math.abs(first.mark.width - mark.width) + Math.abs(first.mark.height - mark.height) <= 3 &&
        distance(first.mark.color, mark.color) < MOST_COLOR_DIFFERENCE &&
        distance(other, thumb) < MOST_SHAPE_DIFFERENCE &&
        distance(first.look, look) < MOST_LOOK_DIFFERENCE,
    );
    if (group) group.cells.push(cell);
    else if (groups.length === MOST_GROUPS) groups.at(-1)!.cells.push(cell);
    else groups.push({ first: { look, mark }, thumb, cells: [cell] });
  });
  return groups.map(group => ({
    cells: group.cells,
    marks: [
      ...new Set([0, 0.5, 1].map(share => cells[group.cells[Math.floor(share * (group.cells.length - 1))]]!.mark!)),
    ],
  }));
}
