// The one merge of games. It reads and writes nothing, and gives the same games whichever side was stored.
import { hash } from '../core/random.js';
import { compareCopies, contentOf, familyOf, joinCopies } from './copies.js';
import type { AnyRecord } from './records.js';
import type { Placement } from './saves.js';

export const FORK = 'fork-';

/** One copy of a game. */
export interface Copy {
  record: AnyRecord;
  /** It is in the history, and takes no more moves. */
  archived?: boolean;
  /** It has a save. */
  placement?: Placement;
  /** It comes from a board, which has the last word on its placement, and on whether it is paused. */
  live?: boolean;
}

/** One way that a game went, with all that is known of it. */
export interface Branch extends Copy {
  /** The copies that have just its moves. */
  copies: Copy[];
  /** The stored copy whose place it takes. */
  stored?: Copy;
}

/** Whether `copy` has every move of `other`, and may stand for it. */
export function holds(copy: Copy, other: Copy): boolean {
  const relation = compareCopies(copy.record, other.record);
  return relation === 'same' || (relation === 'ahead' && !other.archived);
}

const isSame = (a: Copy, b: Copy): boolean => compareCopies(a.record, b.record) === 'same';

/** Of copies with the same moves, the first in this order gives what cannot be joined. */
const byPrecedence = (a: Copy, b: Copy): number =>
  Number(b.archived ?? false) - Number(a.archived ?? false) ||
  (a.archived
    ? (a.record.endedAt ?? 0) - (b.record.endedAt ?? 0)
    : Number(b.live ?? false) - Number(a.live ?? false) || b.placement!.savedAt - a.placement!.savedAt) ||
  (contentOf(a.record) < contentOf(b.record) ? -1 : 1);

/** The longest copies, each joined with all those that it holds. */
function branchesOf(all: Copy[]): Branch[] {
  const branches: Branch[] = [];
  for (const copy of all) {
    if (branches.some(branch => branch.copies.includes(copy))) continue;
    const copies = all.filter(other => other === copy || isSame(copy, other)).sort(byPrecedence);
    const [first] = copies;
    const others = all.filter(other => other !== first);
    if (others.some(other => !copies.includes(other) && holds(other, first))) continue;
    const held = others.filter(other => holds(first, other)).map(other => other.record);
    branches.push({ record: joinCopies(first.record, held), archived: first.archived, copies });
  }
  return branches;
}

/** A stored copy keeps its id as it grows, and goes on as the copy that came under that id, if there is a choice. */
function takePlaces(branches: Branch[], stored: Copy[]): void {
  const hasIdOf = (branch: Branch, copy: Copy): boolean =>
    branch.copies.some(each => each !== copy && each.record.id === copy.record.id);
  const claims: ((branch: Branch, copy: Copy) => boolean | undefined)[] = [
    (branch, copy) => branch.copies.includes(copy) && copy.archived && hasIdOf(branch, copy),
    (branch, copy) => branch.copies.includes(copy) && copy.archived,
    (branch, copy) => hasIdOf(branch, copy) && holds(branch, copy) && !copy.archived,
    (branch, copy) => branch.copies.includes(copy),
    holds,
  ];
  const free = new Set(stored);
  for (const claim of claims)
    for (const branch of branches) {
      branch.stored ??= [...free].find(copy => claim(branch, copy));
      free.delete(branch.stored!);
    }
}

function withFreeId(record: AnyRecord, isTaken: (id: string) => boolean): AnyRecord {
  let { id } = record;
  while (isTaken(id)) id = `${FORK}${hash(id, 0).toString(36)}${hash(id, 1).toString(36)}`;
  return id === record.id ? record : { ...record, id, forkOf: familyOf(record) };
}

function withIdOf(record: AnyRecord, { id, forkOf }: AnyRecord): AnyRecord {
  if (record.id === id && record.forkOf === forkOf) return record;
  const renamed = { ...record, id, forkOf };
  if (forkOf === undefined) delete renamed.forkOf;
  return renamed;
}

/** Where a game is filed is this device's affair, so a copy from elsewhere changes that only by bringing moves. */
function filingOf({ copies, stored, archived }: Branch): Placement | undefined {
  const live = copies.find(copy => copy.live);
  if (live) return live.placement;
  if (archived || (stored && copies.includes(stored))) return stored?.placement;
  return copies[0].placement;
}

/**
 * Merges the copies of one game into a branch for each way that it went. A stored copy whose place no branch takes is
 * held by one of them. `isTaken` says whether an id is in use.
 */
export function mergeFamily(stored: Copy[], incoming: Copy[], isTaken: (id: string) => boolean): Branch[] {
  const branches = branchesOf([...stored, ...incoming]);
  takePlaces(branches, stored);
  const given = new Set<string>();
  for (const branch of branches) {
    branch.record = branch.stored
      ? withIdOf(branch.record, branch.stored.record)
      : withFreeId(branch.record, id => given.has(id) || isTaken(id));
    branch.placement = filingOf(branch);
    given.add(branch.record.id);
  }
  return branches;
}
