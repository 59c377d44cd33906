import { isPuzzle } from '../rules/layout.js';
import { FLAGGED } from '../rules/position.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { progressOn, unitsOf } from './measures.js';
import { zini } from './zini.js';

/** The counts from which a racer's measures of a game follow. */
export interface Pace {
  threeBV: number;
  solvedThreeBV: number;
  zini: number;
  /** Clicks by kind, wasted ones too. */
  left: number;
  right: number;
  chords: number;
  /** Left clicks and chords that opened a safe cell, and the first flag on each mine. */
  effective: number;
  /** Whether a flag was ever set. */
  flagged: boolean;
}

/** Each moment at which more of the 3BV was solved. */
export type Curve = [ms: number, solved: number][];

export function solvedOverTime(record: MineRecord): Curve {
  const units = record.layout ? unitsOf(record.layout) : [];
  const unitOf = new Map(units.flatMap((cells, unit) => cells.map(cell => [cell, unit])));
  const covered = units.map(cells => cells.length);
  const field = beginMines(record);
  let solved = 0;
  return record.moves.flatMap(([atMs, type, cell]): Curve => {
    const before = solved;
    for (const opened of field.apply(type, cell))
      if (field.codes[opened] >= 0 && unitOf.has(opened) && !--covered[unitOf.get(opened)!]) solved++;
    return solved > before ? [[atMs, solved]] : [];
  });
}

export function paceOf(record: MineRecord): Pace {
  const { layout, moves } = record;
  const [field, unflagged] = [beginMines(record), new Set(layout?.mined)];
  let [effective, flagged] = [0, false];
  for (const [, type, cell] of moves) {
    const changed = field.apply(type, cell);
    const isFlag = changed.length > 0 && field.codes[cell] === FLAGGED;
    if (isFlag ? unflagged.delete(cell) : changed.some(each => field.codes[each] >= 0)) effective++;
    flagged ||= isFlag;
  }
  const [left, chords] = ['reveal', 'chord'].map(type => moves.filter(move => move[1] === type).length);
  return {
    ...progressOn(layout, cell => field.codes[cell] >= 0),
    zini: layout && !isPuzzle(layout) ? zini(layout) : 0,
    ...{ left, right: moves.length - left - chords, chords, effective, flagged },
  };
}
