import { touches, type Board, type RuleName } from './board.js';

/** A note on two neighbouring pegs, by their indexes: the trail joins them, it does not, or `from` is flipped first. */
export type PencilMark = [from: number, to: number, kind: 'link' | 'cross' | 'before'];

const KINDS: Record<RuleName, PencilMark[2][]> = { classic: [], trail: ['link', 'cross'], tally: ['before'] };

export const takesPencil = (rules: RuleName): boolean => KINDS[rules].length > 0;

export const joins = ([from, to]: PencilMark, a: number, b: number): boolean =>
  (from === a && to === b) || (from === b && to === a);

export const isSameMark = (a: PencilMark, b: PencilMark): boolean =>
  a[2] === b[2] && (a[2] === 'before' ? a[0] === b[0] && a[1] === b[1] : joins(a, b[0], b[1]));

/** The good marks among `stored`. An earlier release kept any field that it did not know, whatever it held. */
export function marksIn(stored: unknown, board: Board): PencilMark[] {
  const isPeg = (index: unknown): boolean => Number.isInteger(index) && Boolean(board.pegs[index as number]);
  const fits = (mark: PencilMark): boolean =>
    Array.isArray(mark) &&
    isPeg(mark[0]) &&
    isPeg(mark[1]) &&
    touches(board.pegs[mark[0]], board.pegs[mark[1]]) &&
    KINDS[board.rules ?? 'classic'].includes(mark[2]);
  return Array.isArray(stored) ? stored.filter(fits) : [];
}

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

/** A game's pencil marks. */
export interface Pencilled {
  pencil?: PencilMark[];
  /** When the mark between two pegs, named as `3-4`, was last drawn or rubbed out. */
  pencilEdits?: Record<string, number>;
}

const pairOf = ([from, to]: PencilMark): string => `${Math.min(from, to)}-${Math.max(from, to)}`;

const byPair = (marks: readonly PencilMark[]): Map<string, PencilMark> =>
  new Map(marks.map(mark => [pairOf(mark), mark]));

const editsIn = ({ pencilEdits }: Pencilled): Map<string, number> =>
  new Map(Object.entries(pencilEdits ?? {}).filter(([, time]) => Number.isSafeInteger(time) && time > 0));

/** `before` with `pencil` for its marks. Each edit is dated after the last of its pair, even if the clock says otherwise. */
export function withEdits(before: Pencilled, pencil: PencilMark[], board: Board, now: number): Required<Pencilled> {
  const [was, is, edits] = [byPair(marksIn(before.pencil, board)), byPair(pencil), editsIn(before)];
  for (const pair of new Set([...was.keys(), ...is.keys()]))
    if (String(was.get(pair)) !== String(is.get(pair))) edits.set(pair, Math.max(now, (edits.get(pair) ?? 0) + 1));
  return { pencil, pencilEdits: Object.fromEntries(edits) };
}

/** The latest edit of each pair among `copies`. At the same time, or with none, a mark wins over its absence. */
export function mergePencils(copies: readonly Pencilled[], board: Board): Required<Pencilled> {
  const latest = new Map<string, { time: number; mark?: PencilMark }>();
  for (const copy of copies) {
    const [marks, edits] = [byPair(marksIn(copy.pencil, board)), editsIn(copy)];
    for (const pair of new Set([...marks.keys(), ...edits.keys()])) {
      const [time, mark, known] = [edits.get(pair) ?? 0, marks.get(pair), latest.get(pair)];
      if (!known || time > known.time || (time === known.time && String(mark ?? '') > String(known.mark ?? '')))
        latest.set(pair, { time, mark });
    }
  }
  const pairs = [...latest].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    pencil: pairs.flatMap(([, { mark }]) => (mark ? [mark] : [])),
    pencilEdits: Object.fromEntries(pairs.flatMap(([pair, { time }]) => (time ? [[pair, time]] : []))),
  };
}
