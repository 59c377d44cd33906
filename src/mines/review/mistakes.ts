import { hardestOf } from '../explain/effort.js';
import { explainData } from '../explain/explain.js';
import type { Explanation, Technique } from '../explain/explanation.js';
import type { Minefield } from '../rules/field.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { neighbours } from '../rules/size.js';
import { unlessTooComplex } from '../solver/limits.js';
import type { Verdict } from './judge.js';
import { reviewRecord } from './review.js';

/** A move that opened a provable mine, or guessed while another cell was safe. */
export interface Mistake {
  /** How many moves came before it. */
  after: number;
  /** It lost the game. */
  fatal: boolean;
  /** The hardest step that would have avoided it. */
  technique?: Technique;
  /** It looks like a slip of the finger: a quick move, right beside a cell that one number showed to be safe. */
  slip?: boolean;
}

/** A game of more mistakes than this was played at random, and what each one missed says nothing of its player. */
const MOST_EXPLAINED = 30;

/** A move that comes later than this after the last was thought about. */
const QUICK_MS = 800;

const isMistake = (verdict?: Verdict): boolean => verdict === 'provable-mine' || verdict === 'needless-guess';

/** What there was to see before a mistaken move: why it opened a mine, or else the simplest safe cell. */
function whatWasMissed(position: Minefield, type: string, cell: number): Explanation {
  const staked = position.cellsOpenedBy(type, cell).map(each => explainData({ position, cell: each }));
  return staked.find(({ kind }) => kind === 'mine') ?? explainData({ position, near: cell });
}

function techniqueMissed(position: Minefield, type: string, cell: number): Technique | undefined {
  const missed = unlessTooComplex(() => whatWasMissed(position, type, cell));
  return missed && hardestOf(missed.steps)?.technique;
}

/** Whether a cell that shares a side with `cell` is safe by one number, whose mines are flagged or shown by one more. */
function isBesideObviousCell(position: Minefield, cell: number): boolean {
  const sharesASide = (other: number): boolean => [1, position.width].includes(Math.abs(other - cell));
  return neighbours(cell, position).some(other => {
    const way =
      sharesASide(other) && position.canOpen(other) && unlessTooComplex(() => explainData({ position, cell: other }));
    return way && way.kind === 'safe' && way.steps.length <= 2 && way.steps.every(step => step.technique === 'single');
  });
}

/** A first move is left out, since nothing could be read from the board yet. */
export function findMistakes(record: MineRecord): Mistake[] {
  const { moves } = reviewRecord(record);
  const field = beginMines(record);
  const firstExplained =
    moves.flatMap(({ verdict }, index) => (isMistake(verdict) ? index : [])).at(-MOST_EXPLAINED) ?? 0;
  return moves.flatMap(({ atMs, type, cell, verdict, cause }, after) => {
    const found = isMistake(verdict) &&
      field.status === 'playing' && {
        after,
        fatal: cause !== undefined,
        ...(after >= firstExplained && {
          technique: techniqueMissed(field, type, cell),
          slip: type === 'reveal' && atMs - moves[after - 1].atMs < QUICK_MS && isBesideObviousCell(field, cell),
        }),
      };
    field.apply(type, cell);
    return found || [];
  });
}
