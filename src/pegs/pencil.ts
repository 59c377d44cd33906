import { touches, type Board, type RuleName } from './board.js';

/** A note on two neighbouring pegs, by their indexes: the trail joins them, it does not, or `from` is flipped first. */
export type PencilMark = [from: number, to: number, kind: 'link' | 'cross' | 'before'];

export const KINDS: Record<RuleName, PencilMark[2][]> = { classic: [], trail: ['link', 'cross'], tally: ['before'] };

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

/** A game's pencil marks. */
export interface Pencilled {
  pencil?: PencilMark[];
  /** When the mark between two pegs, named as `3-4`, was last drawn or rubbed out. */
  pencilEdits?: Record<string, number>;
}

const pairOf = ([from, to]: PencilMark): string => `${Math.min(from, to)}-${Math.max(from, to)}`;

export const byPair = (marks: readonly PencilMark[]): Map<string, PencilMark> =>
  new Map(marks.map(mark => [pairOf(mark), mark]));

export const editsIn = ({ pencilEdits }: Pencilled): Map<string, number> =>
  new Map(Object.entries(pencilEdits ?? {}).filter(([, time]) => Number.isSafeInteger(time) && time > 0));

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
