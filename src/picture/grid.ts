// Finds where the board is: the rectangle of a lattice in which most tiles look like cells.
import { MAX_SIDE } from '../mines/rules/size.js';
import { profileOfLines, type Edges } from './edges.js';
import { distance, range } from './figures.js';
import { phaseOf, refinePitch, repeatsOf, runsOf, type Repeat } from './pitch.js';
import type { Grid } from './tiles.js';

/** What the lines say of a tile, which is a column and a row from the grid's corner. */
export interface Evidence {
  /** Up to 1 for a tile that is drawn as a cell. Not a number outside the picture. */
  scoreAt(tile: number[]): number;
  /** The sides are left, right, top and bottom. */
  hasBorder(tile: number[], side: number): boolean;
  /** It is in the board, if this skin leaves some cells without borders. */
  isEnclosed(tile: number[]): boolean;
}

type Candidate = Grid & Evidence & { score: number };

/** Where the tiles lie along one axis. */
interface Axis {
  start: number;
  pitch: number;
  count: number;
}

/** A tile that the picture cuts by more than this is left out. */
const MOST_CUT = 0.25;
/** A line this near a tile's border is that border, and one further in than `INSIDE` crosses the tile. */
const AT_BORDER = 0.13;
const INSIDE = 0.24;
/** No digit has a stroke this long, as a share of its cell. */
const LONG = 0.72;
const MOST_STRETCH = 1.35;
const SHORTEST_SIDE = 3;
const FEWEST_CELLS = 20;

const LOOSE_MARK = 0.3;

const [BEFORE, AFTER, CROSSED, MARKED] = [1, 2, 4, 8];

function axisOf(edges: Edges, { pitch: rough, from, to }: Repeat): Axis {
  const first = Math.max(0, Math.round(from - rough / 2));
  const lines = profileOfLines(edges, LONG * rough).subarray(first, to + rough / 2);
  const pitch = to - from < edges.length ? refinePitch(lines, rough) : rough;
  const start = ((first + phaseOf(lines, pitch) + MOST_CUT * pitch + pitch) % pitch) - MOST_CUT * pitch;
  return { start, pitch, count: Math.floor((edges.length - start) / pitch + MOST_CUT) };
}

/** For each tile, by its place along the axis and then across it: which of its borders are drawn, and what is inside it. */
function signsOf({ lines }: Edges, along: Axis, across: Axis): Uint8Array[] {
  const signs = range(along.count + 2).map(() => new Uint8Array(across.count));
  for (let at = 0; at < lines.length; at += 3) {
    const place = (lines[at] + 0.5 - along.start) / along.pitch + 1;
    const from = (lines[at + 1] - across.start) / across.pitch;
    const to = (lines[at + 2] - across.start) / across.pitch;
    const [border, tile] = [Math.round(place), Math.floor(place)];
    const offset = Math.abs(place - border);
    if (to - from < 0.2 || tile < 0 || border > along.count + 1) continue;
    for (let other = Math.max(0, Math.floor(from)); other < Math.min(to, across.count); other++) {
      const covered = Math.min(to, other + 1) - Math.max(from, other);
      if (offset < AT_BORDER + 0.5 / along.pitch && covered > 0.6 && border) {
        signs[border][other] |= BEFORE;
        signs[border - 1][other] |= AFTER;
      } else if (offset > INSIDE && covered > 0.15) {
        const isWithin = from > other + 0.08 && to < other + 0.92;
        signs[tile][other] |= covered > 0.92 ? CROSSED : isWithin ? MARKED : 0;
      }
    }
  }
  return signs.slice(1);
}

/** A tile with borders both ways, or with a mark, is a cell. A plain one may be, and one that a line crosses is not. */
function scoreOf(upright: number, level: number): number {
  const [sides, ends] = [upright, level].map(signs => (signs & BEFORE) + (signs & AFTER) / AFTER);
  if ((upright | level) & CROSSED) return -1;
  if (sides + ends === 4) return 1;
  if ((upright | level) & MARKED) return sides + ends > 2 ? 0.7 : LOOSE_MARK;
  return sides && ends ? 0.3 * (sides + ends) - 0.5 : sides + ends ? -0.05 : -0.1;
}

/** The rectangle with the greatest total. */
function bestRectangle(scores: number[][]): {
  total: number;
  left: number;
  top: number;
  columns: number;
  rows: number;
} {
  let best = { total: 0, left: 0, top: 0, columns: 0, rows: 0 };
  for (let top = 0; top < scores.length; top++) {
    const totals = new Float32Array(scores[0].length);
    for (let bottom = top; bottom < scores.length; bottom++) {
      for (let x = 0, left = 0, total = 0; x < totals.length; x++) {
        total += totals[x] += scores[bottom][x];
        if (total > best.total) best = { total, left, top, columns: x - left + 1, rows: bottom - top + 1 };
        if (total <= 0) {
          left = x + 1;
          total = 0;
        }
      }
    }
  }
  return best;
}

/** The board as a skin that draws every cell's borders would have it, and as one that does not. */
function gridsOn([upright, level]: Edges[], x: Axis, y: Axis): Candidate[] {
  const [sides, ends] = [signsOf(upright, x, y), signsOf(level, y, x)];
  const scores = range(y.count).map(row =>
    range(x.count).map(column => scoreOf(sides[column][row], ends[row][column])),
  );
  const loose = bestRectangle(scores);
  const strict = bestRectangle(scores.map(row => row.map(score => (score > LOOSE_MARK ? score : score - 0.5))));
  const isWithin = (at: number, first: number, count: number): boolean => at >= first && at < first + count;
  return [strict, loose].map(({ left, top, columns, rows }, index) => ({
    box: { x: x.start + left * x.pitch, y: y.start + top * y.pitch, width: columns * x.pitch, height: rows * y.pitch },
    ...{ columns, rows },
    scoreAt: ([column, row]) => scores[top + row]?.[left + column] ?? NaN,
    hasBorder: ([column, row], side) =>
      Boolean(
        (side < 2 ? sides[left + column][top + row] : ends[top + row][left + column]) & (side % 2 ? AFTER : BEFORE),
      ),
    isEnclosed: ([column, row]) =>
      isWithin(left + column, loose.left, loose.columns) && isWithin(top + row, loose.top, loose.rows),
    // Halves of cells are many, and panels are large.
    score: (strict.total + loose.total - index) * (x.pitch * y.pitch) ** 0.8,
  }));
}

/** Fits a side again, from only the lines inside the board. Gives its start and its length. */
function refit(edges: Edges, [start, length, count]: number[], [from, breadth, others]: number[]): [number, number] {
  const first = Math.max(0, Math.round(start - (0.2 * length) / count));
  const lines = profileOfLines(edges, (LONG * breadth) / others, from, from + breadth);
  const inside = lines.subarray(first, start + length + (0.2 * length) / count);
  const pitch = refinePitch(inside, length / count);
  const border = first + phaseOf(inside, pitch);
  return [border + pitch * Math.round((start - border) / pitch), pitch * count];
}

/** Makes a grid that is about right exact. */
export function fitGrid([upright, level]: Edges[], { box, columns, rows }: Grid): Grid {
  const [across, down] = [
    [box.x, box.width, columns],
    [box.y, box.height, rows],
  ];
  const [[x, width], [y, height]] = [refit(upright, across, down), refit(level, down, across)];
  return { box: { x, y, width, height }, columns, rows };
}

/** The grids that the picture may hold, the likeliest first. */
export function findGrids(edges: Edges[]): Candidate[] {
  const isAlike = (a: number, b: number, ratio: number): boolean => Math.max(a / b, b / a) < ratio;
  const pairsOf = ([across, down]: Repeat[][]): Repeat[][] => [
    ...across.flatMap(x => down.flatMap(y => (isAlike(x.pitch, y.pitch, MOST_STRETCH) ? [[x, y]] : []))),
    // Cells are mostly square, so one axis can speak for both.
    ...across.slice(0, 2).map(x => [x, { pitch: x.pitch, from: 0, to: edges[1].length }]),
    ...down.slice(0, 2).map(y => [{ pitch: y.pitch, from: 0, to: edges[0].length }, y]),
  ];
  const grids = [edges.map(({ profile }) => repeatsOf(profile)), edges.map(each => runsOf(profileOfLines(each, 10)))]
    .flatMap(pairsOf)
    .flatMap(([x, y]) => gridsOn(edges, axisOf(edges[0], x), axisOf(edges[1], y)))
    .filter(
      ({ columns, rows }) =>
        Math.min(columns, rows) >= SHORTEST_SIDE &&
        columns * rows >= FEWEST_CELLS &&
        Math.max(columns, rows) <= MAX_SIDE,
    )
    .sort((a, b) => b.score - a.score);
  const isSame = (a: Grid, b: Grid): boolean =>
    a.columns === b.columns &&
    a.rows === b.rows &&
    distance(Object.values(a.box), Object.values(b.box)) < a.box.width / a.columns / 8;
  return grids.filter(grid => grid.score > 0.4 * grids[0].score && grids.find(other => isSame(grid, other)) === grid);
}
