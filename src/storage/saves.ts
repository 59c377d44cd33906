import { fields, list, oneOf, wholeNumber } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT, MAX_MS } from '../core/record.js';
import { ask, entriesUnder, type Database, type Unreadable } from './database.js';
import { checkRecord, unwrap, type AnyRecord } from './records.js';
import { because } from './refusals.js';

const SAVE = 'save:';
/** A long game's earlier moves are stored once, in pages of this many, so that a save costs the same all game. */
const PAGE_MOVES = 256;
const pageKey = (id: string, page: number): string => `moves:${page}:${id}`;

/** A game on a board, or put aside to be resumed. */
export interface Save {
  record: AnyRecord;
  savedAt: number;
  /** The game that this one replaced, while that can still be undone. */
  replaced?: AnyRecord;
}

/** Writes `save`, of which `storedPages` are known to be stored, and returns how many are then. */
export function putSave(store: IDBObjectStore, { record, savedAt, replaced }: Save, storedPages = 0): number {
  const pages = Math.floor(record.moves.length / PAGE_MOVES);
  for (let page = storedPages; page < pages; page++) {
    store.put(
      { format: FORMAT, moves: record.moves.slice(page * PAGE_MOVES, (page + 1) * PAGE_MOVES) },
      pageKey(record.id, page),
    );
  }
  store.put(
    { format: FORMAT, savedAt, pages, replaced, record: { ...record, moves: record.moves.slice(pages * PAGE_MOVES) } },
    SAVE + record.id,
  );
  return pages;
}

export function deleteSave(store: IDBObjectStore, { id, moves }: AnyRecord): void {
  store.delete(SAVE + id);
  for (let page = 0; (page + 1) * PAGE_MOVES <= moves.length; page++) store.delete(pageKey(id, page));
}

async function assemble(store: IDBObjectStore, id: string, value: unknown): Promise<Save> {
  const checked = <T>(work: () => T): T =>
    blaming('invalid-record', because('damaged', { what: because('aSave') }), work);
  const stored = unwrap(because('aSave'), value);
  const count = checked(() => wholeNumber('pages', stored.pages, 0, 1e5));
  const pages = await Promise.all(Array.from({ length: count }, (_, page) => ask(store.get(pageKey(id, page)))));
  return checked(() => {
    const head = fields('record', stored.record);
    const moves = [...pages.map(page => unwrap(because('aSave'), page)), head].flatMap(part =>
      list('moves', part.moves),
    );
    oneOf('id', head.id, [id]);
    return {
      record: checkRecord({ ...head, moves }),
      savedAt: wholeNumber('savedAt', stored.savedAt, 0, MAX_MS),
      replaced: stored.replaced === undefined ? undefined : checkRecord(stored.replaced),
    };
  });
}

/** Stores `save` unless that would lose something: there is none of its id, or one that it carries further. */
export async function mergeSave(store: IDBObjectStore, save: Save): Promise<boolean> {
  const { id, moves } = save.record;
  const value: unknown = await ask(store.get(SAVE + id));
  if (value !== undefined) {
    const played = (await assemble(store, id, value).catch(() => undefined))?.record.moves;
    if (!played || played.length >= moves.length || String(played) !== String(moves.slice(0, played.length)))
      return false;
  }
  putSave(store, save);
  return true;
}

/** The readable saves, latest first. The others are added to `unreadable`. */
export function readSaves(database: Database, unreadable: Unreadable[]): Promise<Save[]> {
  return database.read(async store => {
    const saves: Save[] = [];
    for (const [id, value] of await entriesUnder(store, SAVE)) {
      await assemble(store, id, value).then(
        save => saves.push(save),
        error => unreadable.push({ key: SAVE + id, error }),
      );
    }
    return saves.sort((a, b) => b.savedAt - a.savedAt);
  });
}
