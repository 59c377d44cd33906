import type { Move } from '../core/record.js';
import { isOver } from '../core/session.js';
import { fingerprintOf, statusOf, type AnyRecord } from './records.js';
import { kindOf } from './kinds.js';

/** How one copy of a game stands to another: it has their moves and more, the same, only some, or it went another way. */
export type Relation = 'ahead' | 'same' | 'behind' | 'diverged';

/** How many moves two copies have in common from the start. */
export function sharedMoves(ours: readonly Move[], theirs: readonly Move[]): number {
  const differing = ours.findIndex((move, index) => move.some((part, at) => part !== theirs[index]?.[at]));
  return differing < 0 ? ours.length : differing;
}

/** Where a game's layout may change as it goes, only the moves tell its copies apart. */
function areOtherBoards(ours: AnyRecord, theirs: AnyRecord): boolean {
  const both = [ours, theirs];
  if (!both.every(each => kindOf(each).isDealt(each)) || !both.some(each => kindOf(each).keepsItsBoard(each)))
    return false;
  return fingerprintOf(ours) !== fingerprintOf(theirs);
}

export function compareCopies(ours: AnyRecord, theirs: AnyRecord): Relation {
  if (ours.kind !== theirs.kind) return 'diverged';
  if (areOtherBoards(ours, theirs)) return 'diverged';
  const shared = sharedMoves(ours.moves, theirs.moves);
  const [weHaveMore, theyHaveMore] = [
    ours.moves.length > shared || (kindOf(ours).isDealt(ours) && !kindOf(theirs).isDealt(theirs)),
    theirs.moves.length > shared || (kindOf(theirs).isDealt(theirs) && !kindOf(ours).isDealt(ours)),
  ];
  return weHaveMore ? (theyHaveMore ? 'diverged' : 'ahead') : theyHaveMore ? 'behind' : 'same';
}

/** Copies of a game that went different ways have different ids, and this in common. */
export const familyOf = ({ id, forkOf }: AnyRecord): string => (typeof forkOf === 'string' ? forkOf : id);

/** The same text for copies that differ only in their ids, or in the order of their fields and marks. */
export function contentOf(record: AnyRecord): string {
  const marks = kindOf(record).mergeMarks([record]);
  const fields = Object.entries({ ...record, ...marks, id: undefined, forkOf: undefined });
  return JSON.stringify(fields.filter(([, value]) => value !== undefined).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** `record` with what `others`, which have no move that it lacks, add to it: help, time and marks. */
export function joinCopies(record: AnyRecord, others: readonly AnyRecord[]): AnyRecord {
  const gains: Partial<AnyRecord> = {};
  for (const fact of ['assisted', 'seen', 'afterHelp', 'own'] as const)
    if (record[fact] !== true && others.some(other => other[fact] === true)) gains[fact] = true;
  const elapsedMs = Math.max(...others.map(other => other.elapsedMs));
  // A game that has ended took the time of its last move.
  if (elapsedMs > record.elapsedMs && !isOver(statusOf(record))) gains.elapsedMs = elapsedMs;
  const [own, all] = [[record], [record, ...others]].map(kindOf(record).mergeMarks);
  for (const [name, marks] of Object.entries(all))
    if (JSON.stringify(marks) !== JSON.stringify(own[name as keyof typeof own]))
      Object.assign(gains, { [name]: marks });
  return Object.keys(gains).length ? ({ ...record, ...gains } as AnyRecord) : record;
}
