import { fields, flag, list, oneOf, text, wholeNumber } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT, isKnownFormat, MAX_MS } from '../core/record.js';
import { ask, entriesUnder, type Database, type Unreadable } from './database.js';
import { checkRecord, isBegun, unwrap, type AnyRecord } from './records.js';
import { because } from './refusals.js';
import { GAME_KINDS, pastimeOf, type Pastime } from './kinds.js';

export const SAVE = 'save:';
/** An earlier release noted the time played here, beside the number of moves, as a page was hidden. */
const CLOCK = 'clock:';
/** A long game's earlier moves are stored once, in pages of this many, so that a save costs the same all game. */
export const PAGE_MOVES = 256;
const pageKey = (id: string, page: number): string => `moves:${page}:${id}`;

/** What a save says beside its record. */
export interface Placement {
  savedAt: number;
  /** A new game took its place. A launch passes it over, and only the last few such games are kept. */
  abandoned?: boolean;
  /** The id of the game that this one replaced, while that can still be undone. */
  replaces?: string;
}

/** A game on a board, or put aside to be resumed. */
export interface Save extends Placement {
  record: AnyRecord;
}

/** A save as it is stored: unchecked, and with only the moves that come after its pages. */
export type SaveHead = Save & { format: unknown; pages: number };

/** An older shape holds the game that Undo brings back inside the save that replaced it. This gives it as a save. */
function embeddedIn(head: unknown): Save | undefined {
  const { replaced: record, savedAt, format } = Object(head);
  return record && isKnownFormat(format) ? { record: checkRecord(record), savedAt, abandoned: true } : undefined;
}

/** A write may be about to change or delete the head, so it first gives an embedded game a save of its own. */
export async function getHead(store: IDBObjectStore, id: string): Promise<SaveHead | undefined> {
  const head = await ask(store.get(SAVE + id));
  const embedded = store.transaction.mode === 'readwrite' && embeddedIn(head);
  if (embedded && !(await ask(store.count(SAVE + embedded.record.id)))) putSave(store, embedded);
  return head;
}

/** Writes a save of which `storedPages` are stored already. Its record holds only the moves after those. */
export function putSave(store: IDBObjectStore, { record, savedAt, abandoned, replaces }: Save, storedPages = 0): void {
  const { id, moves } = record;
  const newPages = Math.floor(moves.length / PAGE_MOVES);
  for (let page = 0; page < newPages; page++) {
    const paged = moves.slice(page * PAGE_MOVES, (page + 1) * PAGE_MOVES);
    store.put({ format: FORMAT, moves: paged }, pageKey(id, storedPages + page));
  }
  const head = { ...record, moves: moves.slice(newPages * PAGE_MOVES) };
  const placement = { savedAt, ...(abandoned && { abandoned }), ...(replaces && { replaces }) };
  store.put({ format: FORMAT, ...placement, pages: storedPages + newPages, record: head }, SAVE + id);
}

export function deleteSave(store: IDBObjectStore, { id, moves }: AnyRecord): void {
  for (const prefix of [SAVE, CLOCK]) store.delete(prefix + id);
  for (let page = 0; (page + 1) * PAGE_MOVES <= moves.length; page++) store.delete(pageKey(id, page));
}

function withClock(record: AnyRecord, clock: { moves?: unknown; elapsedMs?: number } | undefined): AnyRecord {
  const { moves, elapsedMs = 0 } = clock ?? {};
  const isLater = Number.isInteger(elapsedMs) && elapsedMs > record.elapsedMs && elapsedMs <= MAX_MS;
  return moves === record.moves.length && isLater ? { ...record, elapsedMs } : record;
}

const checked = <T>(work: () => T): T =>
  blaming('invalid-record', because('damaged', { what: because('aSave') }), work);

function placementIn(stored: Record<string, unknown>): Placement {
  const savedAt = wholeNumber('savedAt', stored.savedAt, 0, Number.MAX_SAFE_INTEGER);
  return {
    // No save could ever be later than one at the end of time.
    savedAt: savedAt < MAX_MS ? savedAt : 0,
    abandoned: flag('abandoned', stored.abandoned ?? false),
    replaces: text('replaces', stored.replaces ?? Object(stored.replaced).id ?? '') || undefined,
  };
}

/** Reads the rest of a save. The function that it gives checks the game, which takes a replay of it. */
export async function gather(store: IDBObjectStore, id: string, value: unknown): Promise<() => Save> {
  const what = because('aSave');
  const stored = unwrap(what, value);
  const count = checked(() => wholeNumber('pages', stored.pages, 0, 1e5));
  const keys = [CLOCK + id, ...Array.from({ length: count }, (_, page) => pageKey(id, page))];
  const [clock, ...pages] = await Promise.all(keys.map(key => ask(store.get(key))));
  return () =>
    checked(() => {
      const head = fields('record', stored.record);
      const moves = [...pages.map(page => unwrap(what, page)), head].flatMap(part => list('moves', part.moves));
      oneOf('id', head.id, [id]);
      return { ...placementIn(stored), record: withClock(checkRecord({ ...head, moves }), clock) };
    });
}

const assemble = async (store: IDBObjectStore, id: string, value: unknown): Promise<Save> =>
  (await gather(store, id, value))();

/** Undefined if there is no such save; throws if it is unreadable. */
export async function getSave(store: IDBObjectStore, id: string): Promise<Save | undefined> {
  const head = await getHead(store, id);
  return head === undefined ? undefined : assemble(store, id, head);
}

export const latestFirst = (a: Placement, b: Placement): number => b.savedAt - a.savedAt;

/** The readable saves, latest first. The others are added to `unreadable`. */
export async function getSaves(store: IDBObjectStore, unreadable: Unreadable[] = []): Promise<Save[]> {
  const saves: Save[] = [];
  const entries = await entriesUnder(store, SAVE);
  for (const [id, value] of entries) {
    try {
      saves.push(await assemble(store, id, value));
      const embedded = checked(() => embeddedIn(value));
      if (embedded && !entries.some(([other]) => other === embedded.record.id)) saves.push(embedded);
    } catch (error) {
      unreadable.push({ key: SAVE + id, error });
    }
  }
  return saves.sort(latestFirst);
}

/** What can be told of a save without replaying it. */
export interface SaveEntry extends Placement {
  id: string;
  kind: Pastime;
  /** It has been begun, and has not ended. */
  isInPlay: boolean;
}

export const entryOf = ({ record, ...placement }: Save, hasPages = false): SaveEntry => ({
  ...placement,
  id: record.id,
  kind: pastimeOf(record),
  isInPlay: !record.endedAt && (hasPages || isBegun(record)),
});

/** Throws if the head is unreadable. */
export function entryIn(id: string, head: unknown): SaveEntry {
  const stored = unwrap(because('aSave'), head);
  return checked(() => {
    const { kind, moves } = fields('record', stored.record);
    oneOf('kind', kind, GAME_KINDS);
    list('moves', moves);
    return { ...entryOf({ ...placementIn(stored), record: stored.record as AnyRecord }, Boolean(stored.pages)), id };
  });
}

export const readSaves = (database: Database, unreadable: Unreadable[]): Promise<Save[]> =>
  database.read(store => getSaves(store, unreadable));
