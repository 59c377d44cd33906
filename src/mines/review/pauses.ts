import { replay } from '../../core/session.js';
import { hardestOf } from '../explain/effort.js';
import { explainData } from '../explain/explain.js';
import type { Technique } from '../explain/explanation.js';
import type { Minefield } from '../rules/field.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { coordinatesOf } from '../rules/size.js';
import { unlessTooComplex } from '../solver/limits.js';

/** A move that takes over this many times the usual, and this much more, follows a pause. */
const PAUSE_RATIO = 2;
const LEAST_LOST_MS = 150;
/** A move further than this from the last has crossed the board. */
const NEAR = 5;
/** Explaining a pause costs about as much as its board has cells, so on a large board only the longest are explained. */
const MOST_CELLS_EXPLAINED = 100_000;
const FEWEST_EXPLAINED = 5;

export interface Pause {
  /** How many moves came before it. */
  after: number;
  ms: number;
  /** How much of that is beyond the game's usual time for a move. */
  lostMs: number;
  /**
   * The hardest step on the way to the cell that the player went on to. It is `guess` if no cell was safe, and `crossing` for
   * a plain cell far away. Unset before a needless guess or idle clicks, and if too tangled to tell.
   */
  toFind?: Technique | 'guess' | 'crossing';
  /** The cell that this is of. */
  cell?: number;
}

function explainPause(field: Minefield, moves: MineRecord['moves'], after: number): Pick<Pause, 'toFind' | 'cell'> {
  const subjectOf = ([, type, cell]: (typeof moves)[0]): number[] =>
    type === 'flag' && field.canOpen(cell) ? [cell] : field.cellsOpenedBy(type, cell);
  // A click that does nothing often comes just before the one that was meant.
  const [cell] = moves.slice(after, after + 3).flatMap(subjectOf);
  if (cell === undefined) return {};
  const way = explainData({ position: field, cell });
  if (way.kind === 'guess')
    return explainData({ position: field }).kind === 'guess' ? { toFind: 'guess', cell } : { cell };
  const { technique } = hardestOf(way.steps)!;
  const [from, to] = [after - 1, after].map(move => coordinatesOf(moves[move][2], field));
  const isFar = Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) > NEAR;
  return { toFind: technique === 'single' && isFar ? 'crossing' : technique, cell: way.cell };
}

/** Every pause, the longest first. If there is none, it gives the longest wait for a move, which has lost nothing. */
export function pausesIn(record: MineRecord): Pause[] {
  const [{ moves }, field] = [record, beginMines(record)];
  const gaps = moves
    .map(([atMs], after) => ({ after, ms: after && atMs - moves[after - 1][0] }))
    .filter(({ ms }) => ms)
    .sort((a, b) => b.ms - a.ms);
  const usual = gaps[gaps.length >> 1]?.ms;
  const pauses: Pause[] = gaps
    .map(gap => ({
      ...gap,
      lostMs: gap.ms > Math.max(PAUSE_RATIO * usual, usual + LEAST_LOST_MS) ? gap.ms - usual : 0,
    }))
    .filter(({ lostMs }, rank) => lostMs || !rank);
  const explained = pauses.slice(0, Math.max(FEWEST_EXPLAINED, MOST_CELLS_EXPLAINED / field.codes.length));
  let played = 0;
  for (const pause of explained.sort((a, b) => a.after - b.after)) {
    replay(field, record, played, (played = pause.after));
    Object.assign(
      pause,
      unlessTooComplex(() => explainPause(field, moves, pause.after)),
    );
  }
  return pauses;
}
