// The moments of a game at which clicks were wasted.
import type { Move } from '../../../core/record.js';
import type { Waste, Wasted } from '../../../mines/clicks/waste.js';

export interface Moment {
  waste: Waste;
  /** How many moves came before it. */
  after: number;
  /** The cell that was clicked, or the number that could have been chorded. */
  cell: number;
  /** The cells that were opened singly, in order, where that number would have opened them all. */
  singly: number[];
}

/** Cells that one chord would have opened make one moment, before the first of them. */
export function momentsOf(moves: readonly Move[], wasted: (Wasted | undefined)[]): Moment[] {
  const moments: Moment[] = [];
  let run: Moment | undefined;
  wasted.forEach((each, after) => {
    const cell = moves[after][2];
    if (!each) return;
    if (!each.missed) return void moments.push({ waste: each.waste, after, cell, singly: [] });
    const { chord, first } = each.missed;
    if (run?.cell !== chord || run.singly.at(-1) !== moves[first][2])
      moments.push((run = { waste: each.waste, after: first, cell: chord, singly: [moves[first][2]] }));
    run.singly.push(cell);
  });
  return moments.sort((a, b) => a.after - b.after);
}

/** A chord would have been one click. */
export const clicksLostIn = (moments: Moment[]): number =>
  moments.reduce((sum, { singly }) => sum + Math.max(1, singly.length - 1), 0);
