import { archive, GAME, SEEN, SUMMARY } from './archive.js';
import { ask, entriesUnder, keysUnder, type Database, type Unreadable } from './database.js';
import { checkRecord, fingerprintOf, type AnyRecord } from './records.js';
import { checkSummary, summarize, type Summary } from './summary.js';

export interface History {
  /** Newest first. */
  games: Summary[];
  unreadable: Unreadable[];
}

/** Lists the history, rebuilding from its record any summary that is missing or unreadable. */
export async function readHistory(database: Database): Promise<History> {
  const [ids, stored] = await database.read(store =>
    Promise.all([keysUnder(store, GAME), entriesUnder(store, SUMMARY)]),
  );
  const summaries = new Map(stored);
  const history: History = { games: [], unreadable: [] };
  const lacking: string[] = [];
  for (const id of ids) {
    try {
      history.games.push(checkSummary(summaries.get(id)));
    } catch {
      lacking.push(id);
    }
  }
  const rebuilt: Summary[] = [];
  for (const [id, record] of await readGames(database, lacking, history.unreadable)) {
    const summary = { ...summarize(record), id };
    history.games.push(summary);
    if (!summaries.has(id)) rebuilt.push(summary);
  }
  // Failing to keep them only means rebuilding them next time.
  if (rebuilt.length)
    await database.write(store => rebuilt.forEach(summary => store.put(summary, SUMMARY + summary.id))).catch(() => {});
  history.games.sort((a, b) => b.startedAt - a.startedAt);
  return history;
}

/** The readable records among `ids`. The others are added to `unreadable`. */
export async function readGames(
  database: Database,
  ids: string[],
  unreadable: Unreadable[],
): Promise<Map<string, AnyRecord>> {
  const values = await database.read(store => Promise.all(ids.map(id => ask(store.get(GAME + id)))));
  const records = new Map<string, AnyRecord>();
  ids.forEach((id, index) => {
    try {
      if (values[index] !== undefined) records.set(id, checkRecord(values[index]));
    } catch (error) {
      unreadable.push({ key: GAME + id, error });
    }
  });
  return records;
}

/** Undefined if there is no such game; throws if it is unreadable. */
export async function readGame(database: Database, id: string): Promise<AnyRecord | undefined> {
  const value: unknown = await database.read(store => ask(store.get(GAME + id)));
  return value === undefined ? undefined : checkRecord(value);
}

export const addGame = (database: Database, record: AnyRecord): Promise<boolean> =>
  database.write(store => archive(store, record));

/** Returns the record, which `addGame` can put back. Refuses to delete what it cannot read. */
export async function deleteGame(database: Database, id: string): Promise<AnyRecord | undefined> {
  const record = await readGame(database, id);
  await database.write(store => [GAME, SUMMARY].forEach(prefix => store.delete(prefix + id)));
  return record;
}

export async function wasSeen(database: Database, record: AnyRecord): Promise<boolean> {
  return (await database.read(store => ask(store.count(SEEN + fingerprintOf(record))))) > 0;
}
