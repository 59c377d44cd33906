import { FlagstoneError } from '../core/errors.js';
import { cellIn } from './cell.js';
import { edgesOf, type Edges } from './edges.js';
import { quantile, range, someOf } from './figures.js';
import { findGrids, fitGrid } from './grid.js';
import { nameCells, type Naming } from './naming.js';
import { outline } from './outline.js';
import { shrink, type Box, type Picture } from './pixels.js';
import { fields, refuse, wholeNumber } from '../core/checks.js';
import { MOST_MEGAPIXELS, shrinkingOf } from './limits.js';
import type { Size } from '../mines/rules/size.js';
import { boxOfCell, type Grid } from './tiles.js';
import { MOST_GROUPS } from './groups.js';
import { cutSides } from './cut.js';
import type { GoesOn } from '../mines/rules/part.js';

const GRIDS_TRIED = 4;
const MOST_CELLS = 1500;
/** A reading that has next to no doubts, beside its digits, will not be bettered. */
const SENSE_ENOUGH = 0.9;
const MOST_NONSENSE = 0.3;

export interface Reading {
  /** The rows of a `.mine` position: `0` to `8`, `H` and `F`. */
  rows: string[];
  /** Where the board is in the picture. */
  box: Box;
  /** The cells that may have been misread. */
  doubtful: number[];
}

/** A reading, with what the app needs to have it corrected. */
export type Scan = Grid & Pick<Naming, 'names' | 'doubtful' | 'unmet' | 'kinds' | 'goesOn'> & { isCut: GoesOn };

const sizeOf = ({ columns, rows }: Grid): Size => ({ width: columns, height: rows });

/** A bevel pulls a grid to one side. Marks are in the middle of their cells, and put it right. */
function centred(picture: Picture, grid: Grid): Grid {
  const { box, columns, rows } = grid;
  const some = someOf(range(columns * rows), 150);
  const marks = some.flatMap(cell => cellIn(picture, boxOfCell(grid, cell)).mark ?? []);
  const [x, y] = [0, 1].map(axis => quantile(marks.map(({ offset }) => offset[axis])) ?? 0);
  if (Math.hypot(x, y) < 0.04) return grid;
  return {
    ...grid,
    box: { ...box, x: box.x + (0.7 * x * box.width) / columns, y: box.y + (0.7 * y * box.height) / rows },
  };
}

const scaled = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x * by,
  y: y * by,
  width: width * by,
  height: height * by,
});

function readFramed(picture: Picture, edges: Edges[], frame: Grid): Naming & { grid: Grid } {
  const [fitted, drawn] = [centred(picture, fitGrid(edges, frame)), centred(picture, frame)].map(grid => ({
    ...nameCells(
      range(grid.columns * grid.rows).map(cell => cellIn(picture, boxOfCell(grid, cell))),
      sizeOf(grid),
    ),
    grid,
  }));
  // A skin with no lines gives nothing to fit to.
  return drawn.sense > fitted.sense ? drawn : fitted;
}

function readBest(picture: Picture, edges: Edges[]): (Naming & { grid: Grid }) | undefined {
  let [best, cellsLeft] = [undefined as (Naming & { grid: Grid }) | undefined, MOST_CELLS];
  for (const found of findGrids(edges).slice(0, GRIDS_TRIED)) {
    if (
      best &&
      ((best.sense > SENSE_ENOUGH * best.names.filter(Number).length && !best.unmet.length) ||
        cellsLeft < found.columns * found.rows)
    )
      break;
    const { grid, cells, unsettled } = outline(picture, centred(picture, fitGrid(edges, found)), found);
    const naming = nameCells(cells, sizeOf(grid));
    cellsLeft -= cells.length;
    if (!best || naming.sense > best.sense + 1)
      best = { ...naming, grid, doubtful: [...new Set([...naming.doubtful, ...unsettled])] };
    // A photograph has no better grid either, and each is slow to read.
    if (new Set(naming.kinds).size >= MOST_GROUPS && !(best.sense > 0)) break;
  }
  return best && best.nonsense < MOST_NONSENSE ? best : undefined;
}

/** Reads the board that is in `frame`, or else the one that it finds, if any. */
export function scanPicture({ picture, frame }: { picture: Picture; frame?: Grid }): Scan | null {
  const scale = shrinkingOf(picture);
  const small = shrink(picture, scale);
  const edges = [false, true].map(isVertical => edgesOf(small, isVertical));
  const read = frame
    ? readFramed(small, edges, { ...frame, box: scaled(frame.box, 1 / scale) })
    : readBest(small, edges);
  if (!read) return null;
  const { grid, names, doubtful, unmet, kinds, goesOn } = read;
  return { ...grid, box: scaled(grid.box, scale), names, doubtful, unmet, kinds, goesOn, isCut: cutSides(small, grid) };
}

function checkPicture(picture: Picture): void {
  const given = fields('The picture', picture);
  const [width, height] = ['width', 'height'].map(name => wholeNumber(name, given[name], 1, 2 ** 31));
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new FlagstoneError(
      'too-large',
      `The picture is ${width}×${height}, which is over ${MOST_MEGAPIXELS} megapixels.`,
    );
  if (
    !ArrayBuffer.isView(given.data) ||
    picture.data.length !== 4 * width * height ||
    given.data.byteLength !== picture.data.length
  )
    refuse(
      `data must be ${4 * width * height} bytes: red, green, blue and alpha for each of ${width}×${height} pixels.`,
    );
}

/** Finds the Minesweeper board in a screenshot, and reads its cells. */
export function readPicture(picture: Picture): Reading {
  checkPicture(picture);
  const scan = scanPicture({ picture });
  if (!scan)
    throw new FlagstoneError('invalid-file', 'No Minesweeper board with a number on it was found in the picture.');
  const { names, columns, doubtful, unmet } = scan;
  const [x, y] = [scan.box.x, scan.box.y].map(start => Math.max(0, Math.round(start)));
  const width = Math.min(picture.width, Math.round(scan.box.x + scan.box.width)) - x;
  const height = Math.min(picture.height, Math.round(scan.box.y + scan.box.height)) - y;
  return {
    rows: range(scan.rows).map(row => names.slice(row * columns, (row + 1) * columns).join('')),
    box: { x, y, width, height },
    doubtful: [...new Set([...doubtful, ...unmet])].sort((a, b) => a - b),
  };
}
