// What the player's strokes do to a game's pencil marks.
import type { Board, RuleName } from './board.js';
import { byPair, editsIn, KINDS, marksIn, type Pencilled, type PencilMark } from './pencil.js';

export const takesPencil = (rules: RuleName): boolean => KINDS[rules].length > 0;

export const joins = ([from, to]: PencilMark, a: number, b: number): boolean =>
  (from === a && to === b) || (from === b && to === a);

export const isSameMark = (a: PencilMark, b: PencilMark): boolean =>
  a[2] === b[2] && (a[2] === 'before' ? a[0] === b[0] && a[1] === b[1] : joins(a, b[0], b[1]));

/** `marks` with each of `added` in place of what was between its pegs. */
export const withMarks = (marks: readonly PencilMark[], added: readonly PencilMark[]): PencilMark[] =>
  [...marks, ...added].filter(([from, to], index, all) => index === all.findLastIndex(mark => joins(mark, from, to)));

/** `marks` after a stroke from one peg to the next: each stroke gives the next mark, and the last rubs it out. */
export function afterStroke(marks: readonly PencilMark[], rules: RuleName, from: number, to: number): PencilMark[] {
  const turns = KINDS[rules].map((kind): PencilMark => [from, to, kind]);
  const present = marks.find(mark => joins(mark, from, to));
  const next = turns[turns.findIndex(turn => present && isSameMark(turn, present)) + 1];
  return next ? withMarks(marks, [next]) : marks.filter(mark => mark !== present);
}

/** `before` with `pencil` for its marks. Each edit is dated after the last of its pair, even if the clock says otherwise. */
export function withEdits(before: Pencilled, pencil: PencilMark[], board: Board, now: number): Required<Pencilled> {
  const [was, is, edits] = [byPair(marksIn(before.pencil, board)), byPair(pencil), editsIn(before)];
  for (const pair of new Set([...was.keys(), ...is.keys()]))
    if (String(was.get(pair)) !== String(is.get(pair))) edits.set(pair, Math.max(now, (edits.get(pair) ?? 0) + 1));
  return { pencil, pencilEdits: Object.fromEntries(edits) };
}
