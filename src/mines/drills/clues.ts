import { cellsWhere } from '../rules/position-data.js';
import { COVERED, FLAGGED, type PositionData } from '../rules/position.js';
import { neighbours } from '../rules/size.js';

/** A number as a player who trusts the flags reads it. */
export interface Clue {
  cell: number;
  shows: number;
  needs: number;
  /** Its covered cells that have no flag. */
  cells: number[];
}

/** The numbers that still touch such a cell. */
export function cluesIn(position: PositionData): Clue[] {
  const { codes } = position;
  return cellsWhere(position, (_, code) => code > 0).flatMap(cell => {
    const [cells, flags] = [COVERED, FLAGGED].map(code =>
      neighbours(cell, position).filter(each => codes[each] === code),
    );
    return cells.length ? { cell, shows: codes[cell], needs: codes[cell] - flags.length, cells } : [];
  });
}

const minesLeftIn = (position: PositionData): number =>
  position.mines - cellsWhere(position, (_, code) => code === FLAGGED).length;

/** Whether a 2 that touches a flag shares a cell with a 1. That looks like a 1-2, and is none. */
export function hasFalseOneTwo(position: PositionData): boolean {
  const clues = cluesIn(position);
  const besideOnes = new Set(clues.flatMap(({ shows, cells }) => (shows === 1 ? cells : [])));
  return clues.some(({ shows, needs, cells }) => shows === 2 && needs < 2 && cells.some(cell => besideOnes.has(cell)));
}

/** Whether a mine on `cell`, followed through one number at a time, gives some number too many mines or too few. */
export function breaksANumber(position: PositionData, cell: number): boolean {
  const [clues, mined] = [cluesIn(position), new Map([[cell, true]])];
  for (let before = 0; before < mined.size;) {
    before = mined.size;
    for (const { needs, cells } of clues) {
      const open = cells.filter(each => !mined.has(each));
      const left = needs - cells.filter(each => mined.get(each)).length;
      if (left < 0 || left > open.length) return true;
      if (left === 0 || left === open.length) for (const each of open) mined.set(each, left > 0);
    }
  }
  return false;
}

/** So many mines among so many cells. */
export interface RoughRisk {
  mines: number;
  cells: number;
  /** The number that says so. Without one, the count of mines does. */
  clue?: number;
}

/** A cell's risk by the rule of thumb: that of its worst number, or with none, that of the whole board. */
export function roughRiskOf(position: PositionData, cell: number): RoughRisk {
  const [own] = cluesIn(position)
    .filter(({ cells }) => cells.includes(cell))
    .sort((a, b) => b.needs / b.cells.length - a.needs / a.cells.length);
  if (own) return { mines: own.needs, cells: own.cells.length, clue: own.cell };
  return { mines: minesLeftIn(position), cells: cellsWhere(position, (_, code) => code === COVERED).length };
}

/** Whether some numbers that share no cell need all the mines that are left, and none of them touches `cell`. */
export function isLeftOver(position: PositionData, cell: number): boolean {
  const canHold = (mines: number, [first, ...rest]: Clue[]): boolean => {
    if (mines <= 0 || !first) return mines === 0;
    const apart = rest.filter(({ cells }) => !cells.some(each => first.cells.includes(each)));
    return canHold(mines - first.needs, apart) || canHold(mines, rest);
  };
  return canHold(
    minesLeftIn(position),
    cluesIn(position).filter(({ cells }) => !cells.includes(cell)),
  );
}
