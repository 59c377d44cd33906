import { fields, list, refuse } from '../../core/checks.js';
import { because } from '../refusals.js';
import type { Neighbourhood } from './neighbourhoods.js';
import { HIDDEN } from './position.js';
import { checkCell, checkNeighbourhood, checkSize, neighbours, type Size } from './size.js';

/** Where the mines are. A cell is its row-major index. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Ascending. */
  readonly mined: readonly number[];
  /** The clear cell that the board was made to be opened from. */
  readonly start?: number;
}

/** A layout that is played from some open cells, and in which some safe cells have no number. */
export interface Puzzle extends Layout {
  readonly neighbourhood: Neighbourhood;
  /** The cells that are open at the start, ascending. They open nothing else. */
  readonly given: readonly number[];
  /** The safe cells that show no number when open, ascending. They open nothing else. */
  readonly hidden: readonly number[];
}

export const isPuzzle = (layout: Layout | null | undefined): layout is Puzzle =>
  (layout as Puzzle | null)?.given !== undefined;

export const MINE = 9;

function checkCells(name: string, value: unknown, size: Size): number[] {
  let previous = -1;
  for (const cell of list(name, value)) {
    if (checkCell(`A ${name} cell`, cell, size) <= previous)
      refuse(`${name} must ascend, but ${cell} follows ${previous}.`);
    previous = cell as number;
  }
  return value as number[];
}

/** Takes an ordinary layout or a puzzle. A puzzle that leaves out a field is given its usual value. */
export function checkAnyLayout(data: unknown): Layout {
  const layout = fields('A layout', data);
  const size = checkSize(layout.width, layout.height);
  const mined = new Set(checkCells('mined', layout.mined, size));
  const safeCount = size.width * size.height - mined.size;
  if (!safeCount) refuse(because('noClearCell'));
  if (layout.start !== undefined && mined.has(checkCell('start', layout.start, size)))
    refuse('start must be a clear cell, not a mine.');
  if (layout.given === undefined)
    return (layout.neighbourhood ?? layout.hidden) ? refuse('A puzzle needs its given cells.') : (data as Layout);

  const puzzle = { neighbourhood: 'square', hidden: [], ...layout } as unknown as Puzzle;
  checkNeighbourhood(puzzle.neighbourhood);
  for (const name of ['given', 'hidden'] as const)
    for (const cell of checkCells(name, puzzle[name], size))
      if (mined.has(cell)) refuse(`Cell ${cell} is a mine, so it cannot be ${name}.`);
  return puzzle.given.length < safeCount ? puzzle : refuse('A puzzle must leave a safe cell to open.');
}

export const refusePuzzle = (): never => refuse('This takes an ordinary board, and not a puzzle.');

export function checkLayout(data: unknown): Layout {
  const layout = checkAnyLayout(data);
  return isPuzzle(layout) ? refusePuzzle() : layout;
}

/** By cell: `MINE`, `HIDDEN`, or the number of mines that it counts. */
export function clueNumbers(layout: Layout): Uint8Array {
  const clues = new Uint8Array(layout.width * layout.height);
  for (const mine of layout.mined) for (const cell of neighbours(mine, layout)) clues[cell]++;
  for (const mine of layout.mined) clues[mine] = MINE;
  if (isPuzzle(layout)) for (const cell of layout.hidden) clues[cell] = HIDDEN;
  return clues;
}
