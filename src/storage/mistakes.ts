// The mistakes that were found in each game. They follow from its record, so they go in no backup.
import { FORMAT, isKnownFormat } from '../core/record.js';
import type { Mistake } from '../mines/review/mistakes.js';
import { MISTAKES } from './archive.js';
import { entriesUnder, type Database } from './database.js';

/** Raise it when mistakes come to be judged otherwise. */
const JUDGE = 2;

/** By game. An entry that cannot be read, or is another judge's, is left out, so that its game is searched again. */
export async function readMistakes(database: Database): Promise<Map<string, Mistake[]>> {
  const entries = await database.read(store => entriesUnder(store, MISTAKES));
  return new Map(
    entries.flatMap(([id, value]) => {
      const { format, judge, found } = Object(value);
      const isWhole =
        isKnownFormat(format) &&
        judge === JUDGE &&
        Array.isArray(found) &&
        found.every(each => Number.isInteger(each?.after));
      return isWhole ? [[id, found]] : [];
    }),
  );
}

export function writeMistakes(database: Database, byGame: Map<string, Mistake[]>): Promise<void> {
  return database.write(store =>
    byGame.forEach((found, id) => store.put({ format: FORMAT, judge: JUDGE, found }, MISTAKES + id)),
  );
}
