// Every game is written through here, so that no write replaces more moves with fewer, and no game has two results.
import { FlagstoneError } from '../core/errors.js';
import { isKnownFormat } from '../core/record.js';
import { archive, GAME, getGame } from './archive.js';
import { contentOf, familyOf, joinCopies, sharedMoves } from './copies.js';
import { ask, entriesUnder } from './database.js';
import { FORK, holds, mergeFamily, type Branch, type Copy } from './family.js';
import type { AnyRecord } from './records.js';
import { deleteSave, getHead, getSave, PAGE_MOVES, putSave, SAVE, type Placement, type Save } from './saves.js';
import { summarize } from './summary.js';
import { kindOf } from './kinds.js';

export interface Merged {
  /** The id that the copy is kept under: another, if it had gone another way than the stored game. */
  id: string;
  /** Whether storage gained a game, a move or a pencil mark by it. */
  added: boolean;
  /** Whether it is a new way for a game that storage had already. */
  forked: boolean;
  /** Whether storage has more of the game than this copy, or has it under another id. */
  stale: boolean;
}

interface Stored {
  finished?: AnyRecord;
  save?: Save;
  /** Something that cannot be read has the id, and must be left as it is. */
  unreadable?: boolean;
}

async function getStored(store: IDBObjectStore, id: string): Promise<Stored> {
  try {
    const [finished, save] = await Promise.all([getGame(store, id), getSave(store, id)]);
    return { finished, save };
  } catch (error) {
    if (error instanceof FlagstoneError) return { unreadable: true };
    throw error;
  }
}

/** The game as storage has it. One that has ended is that, whatever its save says. */
export async function getLatest(store: IDBObjectStore, id: string): Promise<Save | undefined> {
  const { finished, save } = await getStored(store, id);
  return save && finished ? { ...save, record: finished } : save;
}

export const copyOfSave = ({ record, ...placement }: Save): Copy => ({ record, placement });

/** The stored copies that may be of the same games as `incoming`, and every id that a new copy must not take. */
async function getRelatives(store: IDBObjectStore, incoming: Copy[]): Promise<{ copies: Copy[]; taken: Set<string> }> {
  const families = new Set(incoming.map(({ record }) => familyOf(record)));
  const forks = (await Promise.all([GAME, SAVE].map(prefix => entriesUnder(store, prefix + FORK)))).flat();
  const taken = new Set(forks.map(([rest]) => FORK + rest));
  const ids = new Set([...families, ...incoming.map(({ record }) => record.id)]);
  for (const [rest, value] of forks)
    if (families.has(Object(Object(value).record ?? value).forkOf)) ids.add(FORK + rest);
  const copies = await Promise.all(
    Array.from(ids, async (id): Promise<Copy[]> => {
      const { finished, save, unreadable } = await getStored(store, id);
      if (finished || save || unreadable) taken.add(id);
      if (finished) return [{ ...(save && copyOfSave(save)), record: { ...finished, id }, archived: true }];
      return save ? [copyOfSave(save)] : [];
    }),
  );
  return { copies: copies.flat(), taken };
}

const differ = (a: AnyRecord, b: AnyRecord): boolean => a !== b && contentOf(a) !== contentOf(b);

function putBranch(store: IDBObjectStore, { record, archived, placement, stored }: Branch): void {
  const changed = !stored || differ(record, stored.record);
  if (archived && (changed || !stored.archived)) archive(store, record, summarize(record));
  if (placement && (changed || placement !== stored.placement)) putSave(store, { ...placement, record });
}

const marksOf = (record: AnyRecord): string => String(kindOf(record).marksOf(record).toSorted());

function outcomeOf(copy: Copy, branches: Branch[]): Merged {
  const holders = branches.filter(branch => holds(branch, copy));
  const { record, archived, copies, stored } =
    holders.find(branch => branch.copies.includes(copy)) ??
    holders.find(branch => branch.record.id === copy.record.id) ??
    holders[0];
  const isNew = !stored || !copies.includes(stored) || (archived && !stored.archived);
  return {
    id: record.id,
    added: isNew ? copy === copies[0] : !archived && marksOf(record) !== marksOf(stored.record),
    forked: !stored && copy === copies[0] && branches.some(branch => branch.stored),
    stale: record.id !== copy.record.id || !copies.includes(copy) || joinCopies(copy.record, [record]) !== copy.record,
  };
}

/** Stores copies of any games, and says what became of each. */
export async function mergeCopies(store: IDBObjectStore, incoming: Copy[]): Promise<Merged[]> {
  const { copies, taken } = await getRelatives(store, incoming);
  const outcomes = new Map<Copy, Merged>();
  for (const family of new Set(incoming.map(({ record }) => familyOf(record)))) {
    const [stored, given] = [copies, incoming].map(all => all.filter(({ record }) => familyOf(record) === family));
    const branches = mergeFamily(stored, given, id => taken.has(id));
    for (const branch of branches) {
      putBranch(store, branch);
      taken.add(branch.record.id);
    }
    for (const copy of stored)
      if (!copy.archived && !branches.some(branch => branch.stored === copy)) deleteSave(store, copy.record);
    for (const copy of given) outcomes.set(copy, outcomeOf(copy, branches));
  }
  return incoming.map(copy => outcomes.get(copy)!);
}

/**
 * Stores the game on a board. `recordSince(n)` gives it without its first n moves. In the usual case, where the game
 * only adds to its save, just the moves since the last full page are read and written.
 */
export async function mergeProgress(
  store: IDBObjectStore,
  id: string,
  recordSince: (count: number) => AnyRecord,
  placement: Placement,
): Promise<Pick<Merged, 'id' | 'stale'>> {
  const [head, ended] = await Promise.all([getHead(store, id), ask(store.count(GAME + id))]);
  const theirs =
    head && isKnownFormat(head.format) && Number.isInteger(head.pages) && head.pages >= 0 ? head.record : undefined;
  // With no move after its pages there is nothing to tell the save by.
  if (!ended && Array.isArray(theirs?.moves) && (theirs.moves.length || !head!.pages)) {
    const ours = recordSince(head!.pages * PAGE_MOVES);
    const addsToIt =
      ours.moves.length > theirs.moves.length && sharedMoves(ours.moves, theirs.moves) === theirs.moves.length;
    if (addsToIt && ours.elapsedMs >= theirs.elapsedMs && joinCopies(ours, [theirs]) === ours) {
      putSave(store, { ...placement, record: ours }, head!.pages);
      return { id, stale: false };
    }
  }
  const [merged] = await mergeCopies(store, [{ record: recordSince(0), placement, live: true }]);
  return merged;
}

/** Drops the save of a game that is left for good, unless storage has moves or marks of it that `record` lacks. */
export async function dropSave(store: IDBObjectStore, record: AnyRecord): Promise<void> {
  const { finished, save } = await getStored(store, record.id);
  if (!save || sharedMoves(save.record.moves, record.moves) < save.record.moves.length) return;
  if (finished || marksOf(joinCopies(record, [save.record])) === marksOf(record)) deleteSave(store, save.record);
}
