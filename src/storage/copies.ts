import { hash } from '../core/random.js';
import type { Move } from '../core/record.js';
import { keepsItsLayout } from '../mines/rules/deals.js';
import { fingerprintOf, type AnyRecord } from './records.js';

/** How one copy of a game stands to another: it has their moves and more, the same, only some, or it went another way. */
export type Relation = 'ahead' | 'same' | 'behind' | 'diverged';

/** How many moves two copies have in common from the start. */
export function sharedMoves(ours: readonly Move[], theirs: readonly Move[]): number {
  const differing = ours.findIndex((move, index) => move.some((part, at) => part !== theirs[index]?.[at]));
  return differing < 0 ? ours.length : differing;
}

const isDealt = (record: AnyRecord): boolean => (record.kind === 'mines' ? record.layout : record.puzzle) !== null;

/** Where a game's layout may change as it goes, only the moves tell its copies apart. */
function areOtherBoards(ours: AnyRecord, theirs: AnyRecord): boolean {
  const mayChange = (record: AnyRecord): boolean => record.kind === 'mines' && !keepsItsLayout(record.settings);
  if (!isDealt(ours) || !isDealt(theirs) || (mayChange(ours) && mayChange(theirs))) return false;
  return fingerprintOf(ours) !== fingerprintOf(theirs);
}

export function compareCopies(ours: AnyRecord, theirs: AnyRecord): Relation {
  if (ours.kind !== theirs.kind) return 'diverged';
  if (areOtherBoards(ours, theirs)) return 'diverged';
  const shared = sharedMoves(ours.moves, theirs.moves);
  const [weHaveMore, theyHaveMore] = [
    ours.moves.length > shared || (isDealt(ours) && !isDealt(theirs)),
    theirs.moves.length > shared || (isDealt(theirs) && !isDealt(ours)),
  ];
  return weHaveMore ? (theyHaveMore ? 'diverged' : 'ahead') : theyHaveMore ? 'behind' : 'same';
}

/**
 * A copy that went another way, as a game of its own. Its id follows from where it turned off, so the same copy gets
 * the same id however often it comes, and however far it or its rival has been played since.
 */
export function forkOf(record: AnyRecord, rival: AnyRecord | undefined): AnyRecord {
  const shared = rival ? sharedMoves(record.moves, rival.moves) : 0;
  const otherBoard = rival && areOtherBoards(record, rival);
  const turn = JSON.stringify([record.id, otherBoard ? fingerprintOf(record) : [shared, record.moves[shared]]]);
  return {
    ...record,
    id: `fork-${hash(turn, 0).toString(36)}${hash(turn, 1).toString(36)}`,
    forkOf: record.forkOf ?? record.id,
  };
}

/** Help that either copy had, and what either knew, hold for the game. */
export function withHandicapsOf(record: AnyRecord, other: AnyRecord): AnyRecord {
  const gains = (other.assisted && !record.assisted) || (other.seen && !record.seen);
  return gains ? { ...record, assisted: record.assisted || other.assisted, ...(other.seen && { seen: true }) } : record;
}
