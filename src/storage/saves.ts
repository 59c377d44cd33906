import { fields, flag, list, oneOf, text, wholeNumber } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT, MAX_MS } from '../core/record.js';
import { ask, entriesUnder, type Database, type Unreadable } from './database.js';
import { checkRecord, unwrap, type AnyRecord } from './records.js';
import { because } from './refusals.js';

export const SAVE = 'save:';
/** An earlier release noted the time played here, beside the number of moves, as a page was hidden. */
const CLOCK = 'clock:';
/** A long game's earlier moves are stored once, in pages of this many, so that a save costs the same all game. */
export const PAGE_MOVES = 256;
const pageKey = (id: string, page: number): string => `moves:${page}:${id}`;

/** What a save says beside its record. */
export interface Filing {
  savedAt: number;
  /** A new game took its place. A launch passes it over, and only the last few such games are kept. */
  abandoned?: boolean;
  /** The id of the game that this one replaced, while that can still be undone. */
  replaces?: string;
}

/** A game on a board, or put aside to be resumed. */
export interface Save extends Filing {
  record: AnyRecord;
  /** The first release kept the game that `replaces` now names here, and not in a save of its own. */
  replaced?: AnyRecord;
}

/** A save as it is stored: unchecked, and with only the moves that come after its pages. */
export type SaveHead = Save & { format: unknown; pages: number };

export const getHead = (store: IDBObjectStore, id: string): Promise<SaveHead | undefined> => ask(store.get(SAVE + id));

/** Writes a save of which `storedPages` are stored already. Its record holds only the moves after those. */
export function putSave(store: IDBObjectStore, { record, savedAt, abandoned, replaces }: Save, storedPages = 0): void {
  const { id, moves } = record;
  const newPages = Math.floor(moves.length / PAGE_MOVES);
  for (let page = 0; page < newPages; page++) {
    const paged = moves.slice(page * PAGE_MOVES, (page + 1) * PAGE_MOVES);
    store.put({ format: FORMAT, moves: paged }, pageKey(id, storedPages + page));
  }
  const head = { ...record, moves: moves.slice(newPages * PAGE_MOVES) };
  const filing = { savedAt, ...(abandoned && { abandoned }), ...(replaces && { replaces }) };
  store.put({ format: FORMAT, ...filing, pages: storedPages + newPages, record: head }, SAVE + id);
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

async function assemble(store: IDBObjectStore, id: string, value: unknown): Promise<Save> {
  const what = because('aSave');
  const checked = <T>(work: () => T): T => blaming('invalid-record', because('damaged', { what }), work);
  const stored = unwrap(what, value);
  const count = checked(() => wholeNumber('pages', stored.pages, 0, 1e5));
  const keys = [CLOCK + id, ...Array.from({ length: count }, (_, page) => pageKey(id, page))];
  const [clock, ...pages] = await Promise.all(keys.map(key => ask(store.get(key))));
  return checked(() => {
    const head = fields('record', stored.record);
    const moves = [...pages.map(page => unwrap(what, page)), head].flatMap(part => list('moves', part.moves));
    oneOf('id', head.id, [id]);
    const savedAt = wholeNumber('savedAt', stored.savedAt, 0, Number.MAX_SAFE_INTEGER);
    return {
      record: withClock(checkRecord({ ...head, moves }), clock),
      // No save could ever be later than one at the end of time.
      savedAt: savedAt < MAX_MS ? savedAt : 0,
      abandoned: flag('abandoned', stored.abandoned ?? false),
      replaces: text('replaces', stored.replaces ?? '') || undefined,
      replaced: stored.replaced === undefined ? undefined : checkRecord(stored.replaced),
    };
  });
}

/** Undefined if there is no such save; throws if it is unreadable. */
export async function getSave(store: IDBObjectStore, id: string): Promise<Save | undefined> {
  const head = await getHead(store, id);
  return head === undefined ? undefined : assemble(store, id, head);
}

export const latestFirst = (a: Filing, b: Filing): number => b.savedAt - a.savedAt;

/** The readable saves, latest first. The others are added to `unreadable`. */
export async function getSaves(store: IDBObjectStore, unreadable: Unreadable[] = []): Promise<Save[]> {
  const saves: Save[] = [];
  for (const [id, value] of await entriesUnder(store, SAVE)) {
    await assemble(store, id, value).then(
      save => saves.push(save),
      error => unreadable.push({ key: SAVE + id, error }),
    );
  }
  return saves.sort(latestFirst);
}

export const readSaves = (database: Database, unreadable: Unreadable[]): Promise<Save[]> =>
  database.read(store => getSaves(store, unreadable));
