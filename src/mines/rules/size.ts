import { fields, oneOf, refuse, wholeNumber } from '../../core/checks.js';
import type { Wording } from '../../core/phrases.js';
import { because } from '../refusals.js';
import { NEIGHBOURHOOD_NAMES, NEIGHBOURHOODS, type Neighbourhood } from './neighbourhoods.js';

export const MAX_SIDE = 255;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Only a puzzle names its neighbourhood. */
export interface Shape extends Size {
  readonly neighbourhood?: Neighbourhood;
}

export interface BoardSize extends Size {
  readonly mines: number;
}

/** Frozen, since a program that imports them shares them with the elements. */
export const LEVELS = Object.freeze({
  beginner: Object.freeze({ width: 9, height: 9, mines: 10 }),
  intermediate: Object.freeze({ width: 16, height: 16, mines: 40 }),
  expert: Object.freeze({ width: 30, height: 16, mines: 99 }),
  master: Object.freeze({ width: 30, height: 20, mines: 130 }),
});

export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export function levelOf({ width, height, mines }: BoardSize): Level | undefined {
  return LEVEL_NAMES.find(name => {
    const level = LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  });
}

export function checkSize(width: unknown, height: unknown, names: Wording[] = ['width', 'height']): Size {
  return { width: wholeNumber(names[0], width, 1, MAX_SIDE), height: wholeNumber(names[1], height, 1, MAX_SIDE) };
}

export function checkMineCount(mines: unknown, { width, height }: Size, name: Wording = 'mines'): number {
  if (width * height < 2) refuse(because('tooFewCells'));
  return wholeNumber(name, mines, 1, width * height - 1);
}

export function checkCell(name: string, cell: unknown, { width, height }: Size): number {
  return wholeNumber(name, cell, 0, width * height - 1);
}

export const checkNeighbourhood = (name: unknown): Neighbourhood => oneOf('neighbourhood', name, NEIGHBOURHOOD_NAMES);

/** The up to eight cells that a number on `cell` counts, ascending. */
export function neighbours(cell: number, { width, height, neighbourhood = 'square' }: Shape): number[] {
  const { steps, staggered } = NEIGHBOURHOODS[neighbourhood];
  const x = cell % width;
  const y = (cell - x) / width;
  const around: number[] = [];
  for (const step of steps) {
    const row = y + step[1];
    const column = x + step[0] + (staggered ? (row >> 1) - (y >> 1) : 0);
    if (column >= 0 && column < width && row >= 0 && row < height) around.push(row * width + column);
  }
  return around;
}

/** The same for a caller's values, which it checks. */
export function checkedNeighbours(cell: number, size: Shape): number[] {
  checkSize(fields('size', size).width, size.height);
  checkNeighbourhood(size.neighbourhood ?? 'square');
  return neighbours(checkCell('cell', cell, size), size);
}

export const coordinatesOf = (cell: number, { width }: Size): { x: number; y: number } => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

/** The cell at `x` and `y`, which must be on the board. */
export function cellAt(x: unknown, y: unknown, { width, height }: Size, names = ['x', 'y']): number {
  return wholeNumber(names[0], x, 0, width - 1) + width * wholeNumber(names[1], y, 0, height - 1);
}

/** Not by `Math.hypot`, whose last digit differs between engines, and would break ties in another way. */
export function distanceBetween(a: number, b: number, { width }: Size): number {
  return Math.sqrt(((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2);
}
