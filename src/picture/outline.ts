// Settles where the board ends, by how the tiles along each side look. The lines alone can be wrong: JPEG breaks them, and
// a window's header has some that happen to lie where cells would.
import { MAX_SIDE } from '../mines/rules/size.js';
import { cellIn, type Cell } from './cell.js';
import { distance, range, someOf, sum } from './figures.js';
import type { Evidence } from './grid.js';
import type { Picture } from './pixels.js';
import { boxOf, type Grid } from './tiles.js';

/** So much of a row or column decides for it. */
const MOST = 0.7;
/** So much of it leaves a doubt. */
const SOME = 0.25;
/** A tile whose look is further than this from every cell's is a stranger. */
const STRANGE = 10;
/** Covered cells may be merged into one shape, and then only their ground is alike. */
const SAME_GROUND = 2;
const MOST_MODELS = 150;
const HIGHEST_HEADER = 3;

/** The first and last column, and the first and last row. */
type Bounds = number[];

/** The tiles within some bounds, by rows. */
const tilesIn = ([left, right, top, bottom]: Bounds): number[][] =>
  range(bottom - top + 1).flatMap(row => range(right - left + 1).map(column => [left + column, top + row]));

/** The bounds with one side moved out by `step`. */
const moved = (bounds: Bounds, side: number, step: number): Bounds =>
  bounds.with(side, bounds[side] + (side % 2 ? step : -step));

const lineAt = (bounds: Bounds, side: number): number[][] => tilesIn(bounds.with(side ^ 1, bounds[side]));

const mostOf = <T>(items: T[], test: (item: T) => boolean): boolean => items.filter(test).length >= MOST * items.length;

const hasSameGround = (a: Cell, b: Cell): boolean => distance(a.ground, b.ground) <= SAME_GROUND;

/** Whether a tile has the border or bevel of one of the cells. Two plain tiles have nothing to compare. */
function isDrawnLike({ look, ground }: Cell, cells: Cell[]): boolean {
  const relief = distance(
    look,
    look.map((_, at) => ground[at % 3]),
  );
  return relief > 1 && cells.some(cell => 2.5 * distance(look, cell.look) + 1 < relief);
}

/** `unsettled` are the cells along a side that may not be the board's end. */
export function outline(
  picture: Picture,
  grid: Grid,
  { scoreAt, hasBorder, isEnclosed }: Evidence,
): { grid: Grid; cells: Cell[]; unsettled: number[] } {
  const known = new Map<number, Cell>();
  const cellAt = (tile: number[]): Cell => {
    const key = 10_000 * tile[1] + tile[0];
    return known.get(key) ?? known.set(key, cellIn(picture, boxOf(grid, tile))).get(key)!;
  };
  const modelsIn = (bounds: Bounds): Cell[] => someOf(tilesIn(bounds), MOST_MODELS).map(cellAt);
  let bounds = [0, grid.columns - 1, 0, grid.rows - 1];

  for (const side of range(4)) {
    for (let depth = HIGHEST_HEADER; depth > 0; depth--) {
      const [core, line] = [moved(bounds, side, -depth), lineAt(moved(bounds, side, 1 - depth), side)];
      if (core[side | 1] - core[side & 2] < 3 || sum(line.map(scoreAt)) > 0.6 * line.length) continue;
      const cells = modelsIn(core);
      const isStranger = (tile: Cell): boolean =>
        cells.every(cell => !hasSameGround(tile, cell) && distance(tile.look, cell.look) > STRANGE);
      if (!mostOf(line.map(cellAt), isStranger)) continue;
      bounds = core;
      break;
    }
  }

  for (const side of [...range(4), ...range(4)]) {
    const cells = modelsIn(bounds);
    const goesOn = (): boolean => {
      // A plain tile could be the window's, so it belongs only where no line closes the board.
      const isClosed = lineAt(bounds, side).every(tile => hasBorder(tile, side));
      const isMerged = (tile: number[]): boolean =>
        !isClosed &&
        (isEnclosed(tile) || hasBorder(tile, side)) &&
        cells.some(cell => hasSameGround(cellAt(tile), cell));
      const next = lineAt(moved(bounds, side, 1), side);
      return (
        !Number.isNaN(scoreAt(next[0])) && mostOf(next, tile => isDrawnLike(cellAt(tile), cells) || isMerged(tile))
      );
    };
    while (bounds[side | 1] - bounds[side & 2] + 1 < MAX_SIDE && goesOn()) bounds = moved(bounds, side, 1);
  }

  const models = modelsIn(bounds);
  const mayGoOn = (side: number): boolean => {
    const next = lineAt(moved(bounds, side, 1), side);
    if (Number.isNaN(scoreAt(next[0]))) return false;
    const mayBeCell = (tile: number[]): boolean =>
      isDrawnLike(cellAt(tile), models) ||
      (scoreAt(tile) > 0 && models.some(cell => hasSameGround(cellAt(tile), cell)));
    return next.filter(mayBeCell).length >= SOME * next.length;
  };

  const [left, right, top, bottom] = bounds;
  const [columns, rows, corner] = [right - left + 1, bottom - top + 1, boxOf(grid, [left, top])];
  const box = { ...corner, width: columns * corner.width, height: rows * corner.height };
  const unsettled = range(4)
    .filter(mayGoOn)
    .flatMap(side => lineAt(bounds, side).map(([x, y]) => (y - top) * columns + x - left));
  return { grid: { box, columns, rows }, cells: tilesIn(bounds).map(cellAt), unsettled };
}
