// A reading, as the player checks and corrects it.
import { withBeyond } from '../../../mines/rules/part.js';
import { COVERED, FLAGGED, type PositionData } from '../../../mines/rules/position.js';
import { LEVELS } from '../../../mines/rules/size.js';
import type { Grid } from '../../../picture/tiles.js';
import type { Scan } from '../../../picture/read.js';

/** The number of mines that most programs give a board of each size. */
const USUAL = [...Object.values(LEVELS), { width: 8, height: 8, mines: 10 }];

export interface Check extends Omit<Scan, 'unmet' | 'isCut'> {
  /** What the player has said of the mines: their number, or what the game's counter shows, which allows for the flags. */
  count?: { total: number } | { left: number };
  /** The cells that look like the one that was corrected last, and what it became. */
  alike?: { cells: number[]; name: string };
}

export const usualMines = ({ columns, rows }: Grid): number | undefined =>
  USUAL.find(({ width, height }) => width * height === columns * rows && [width, height].includes(columns))?.mines;

/** A side that the picture may cut is not taken for an edge. Only a board as large as Expert is no usual size by chance. */
export function checkOf(scan: Scan): Check {
  const isWhole = usualMines(scan)! >= LEVELS.expert.mines;
  return { ...scan, goesOn: scan.goesOn.map((goesOn, side) => goesOn || (scan.isCut[side] && !isWhole)) };
}

export function minesOf({ count, names, goesOn }: Check): number {
  if (!count || goesOn.includes(true)) return NaN;
  const mines = 'total' in count ? count.total : count.left + names.filter(name => name === 'F').length;
  // Taking flags away can leave a counter's figure impossible.
  return mines >= 0 && mines < names.length ? mines : NaN;
}

export function positionOf(check: Check): PositionData {
  const codes = Int8Array.from(check.names, name => (name === 'F' ? FLAGGED : name === 'H' ? COVERED : Number(name)));
  return withBeyond({ width: check.columns, height: check.rows, mines: minesOf(check), codes }, check.goesOn);
}

/** Where a cell of the picture is in the position. */
export const placeOf = ({ columns, goesOn }: Check, cell: number): { x: number; y: number } => ({
  x: (cell % columns) + Number(goesOn[0]),
  y: Math.floor(cell / columns) + Number(goesOn[2]),
});

const isBlank = (name: string): boolean => name === 'H' || name === '0';

/** Which cell of the picture is at a place in the position, or -1. */
export const cellAt = (check: Check, { x, y }: { x: number; y: number }): number =>
  check.names.findIndex((_, cell) => placeOf(check, cell).x === x && placeOf(check, cell).y === y);

export function corrected(check: Check, cells: number[], name: string): Check {
  const [{ names, kinds, doubtful }, [first]] = [check, cells];
  const isAlike = (cell: number): boolean =>
    kinds[cell] === kinds[first] && names[cell] === names[first] && !cells.includes(cell);
  // A mark that was missed says nothing of the cells that have none.
  const wasMissed = isBlank(names[first]) && !isBlank(name);
  const others = name === names[first] || wasMissed ? [] : [...names.keys()].filter(isAlike);
  return {
    ...check,
    names: names.map((old, cell) => (cells.includes(cell) ? name : old)),
    doubtful: doubtful.filter(cell => !cells.includes(cell)),
    alike: others.length ? { cells: others, name } : undefined,
  };
}
