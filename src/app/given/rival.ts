// The friend in a race: their name, and how much they had cleared when.
import { replay } from '../../core/session.js';
import { beginMines } from '../../mines/rules/record.js';
import { blackCount } from '../../pegs/board.js';
import { beginPegs } from '../../pegs/record.js';
import type { AnyRecord } from '../../storage/kinds.js';

export type Rival = NonNullable<AnyRecord['rival']>;

const MOST_LETTERS = 16;
export const PACE_STEPS = 20;
const WHOLE = 255;

/** Short, on one line, and without the marks that would turn the text around it. */
export const tidyName = (name: string): string =>
  [...name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').trim()].slice(0, MOST_LETTERS).join('').trim();

/** An earlier release kept any field that it did not know, whatever it held. */
export function rivalOf({ rival }: Pick<AnyRecord, 'rival'>): Rival {
  const { name, pace } = Object(rival);
  return { name: typeof name === 'string' ? tidyName(name) : '', pace: Array.isArray(pace) ? pace.map(Number) : [] };
}

/** The share of the safe cells that were open, or of the black pegs that were flipped, after so many moves. */
export function clearedAfter(record: AnyRecord, moves = record.moves.length): number {
  if (record.kind === 'pegs')
    return 1 - blackCount(replay(beginPegs(record), record, 0, moves).board!) / blackCount(record.puzzle!);
  const { codes, mines } = replay(beginMines(record), record, 0, moves);
  return codes.filter(code => code >= 0).length / (codes.length - mines);
}

/** The pace of a game that was won in `timeMs`. */
export const paceOf = (record: AnyRecord, timeMs: number): number[] =>
  Array.from({ length: PACE_STEPS }, (_, step) => {
    const moves = record.moves.filter(([atMs]) => atMs <= (timeMs * step) / PACE_STEPS).length;
    return Math.floor(WHOLE * clearedAfter(record, moves));
  });

/** The share that a pace had cleared when `part` of its time had gone. */
export function clearedBy(pace: number[], part: number): number {
  const step = part * pace.length;
  const [before = WHOLE, after = WHOLE] = pace.slice(Math.floor(step));
  return (before + (after - before) * (step % 1)) / WHOLE || 0;
}
