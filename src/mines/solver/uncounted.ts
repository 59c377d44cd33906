// What can be said of a position that has no safe cell while its number of mines is not known.
import { refuse } from '../../core/checks.js';
import { cellsWhere } from '../rules/position-data.js';
import { BEYOND, type PositionData } from '../rules/position.js';
import { neighbours } from '../rules/size.js';
import { tooComplex, unlessTooComplex } from './limits.js';
import { oddsByCell } from './odds.js';
import type { Workbench } from './workbench.js';

/** The share of mines on Expert, which most programs are near. */
const USUAL_DENSITY = 0.2;
/** A count that nearly fills more untouched cells than this is not worth a mention. */
const MOST_FILLED = 12;
/** Past this much work, no more numbers of mines are tried. */
const MOST_WORK = 100_000_000;

export interface UncountedGuess {
  /** The safest cell, if mines lie as thickly as usual. */
  cell: number;
  /** The numbers of mines with which some cell is safe. Absent for a part of a board, and where not all could be tried. */
  settledBy?: number[];
}

/** `odds` are those of the clues alone. */
export function guessUncounted(bench: Workbench, position: PositionData, odds: Float64Array): UncountedGuess {
  const { knowledge, census } = bench;
  const covered = cellsWhere(position, (_, code) => code < 0);
  const choices = covered.filter(cell => position.codes[cell] !== BEYOND && odds[cell] < 1);
  if (!choices.length) refuse('Every clear cell is open already.');
  let work = 0;
  const oddsWith = (mines: number): Float64Array | undefined => {
    if (work > MOST_WORK) throw tooComplex();
    knowledge.load({ ...position, mines });
    const fits = knowledge.settle() && census.take(knowledge);
    work += census.work + 20 * odds.length;
    return fits ? oddsByCell(bench) : undefined;
  };

  const touched = new Set(covered.filter(cell => neighbours(cell, position).some(other => position.codes[other] >= 0)));
  const usual = covered.reduce((mines, cell) => mines + (touched.has(cell) ? odds[cell] : USUAL_DENSITY), 0);
  const counts = [...Array(covered.length + 1).keys()];
  let likely: Float64Array | undefined;
  counts.toSorted((a, b) => Math.abs(a - usual) - Math.abs(b - usual)).some(mines => (likely = oddsWith(mines)));
  const cell = choices.reduce((best, each) => (likely![each] < likely![best] ? each : best));
  if (covered.some(each => position.codes[each] === BEYOND)) return { cell };

  // Between these, the untouched cells can make up the count for any layout of the rest, and so it says nothing.
  const untouched = covered.length - touched.size;
  const mayTell = (mines: number): boolean => mines <= touched.size || (mines > untouched && untouched <= MOST_FILLED);
  const settles = (mines: number): boolean => {
    const given = oddsWith(mines);
    return choices.some(each => given?.[each] === 0);
  };
  return { cell, settledBy: unlessTooComplex(() => counts.filter(mayTell).filter(settles)) };
}
