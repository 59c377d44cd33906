// What the player has achieved. It only grows, so deleting a game takes nothing away, and copies merge in any order.
import { fields, wholeNumber } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT } from '../core/record.js';
import { ask } from './database.js';
import { unwrap } from './records.js';
import { because } from './refusals.js';

const KEY = 'achievements';

/** The rank of each thing achieved, from 1. Higher is better. Names that this version does not know are kept. */
export type Achievements = Record<string, number>;

export function highestOf(ranks: [name: string, rank: number][]): Achievements {
  const highest = new Map<string, number>();
  for (const [name, rank] of ranks) if (rank > (highest.get(name) ?? 0)) highest.set(name, rank);
  return Object.fromEntries(highest);
}

export const mergeAchievements = (...copies: Achievements[]): Achievements =>
  highestOf(copies.flatMap(copy => Object.entries(copy)));

export const addsTo = (known: Achievements, found: Achievements): boolean =>
  Object.entries(found).some(([name, rank]) => rank > (known[name] ?? 0));

export const checkAchievements = (value: unknown): Achievements =>
  highestOf(Object.entries(fields(KEY, value)).map(([name, rank]) => [name, wholeNumber(name, rank, 0, 1e9)]));

/** Throws if they are unreadable. */
export async function getAchievements(store: IDBObjectStore): Promise<Achievements> {
  const stored: unknown = await ask(store.get(KEY));
  if (stored === undefined) return {};
  const what = because('theAchievements');
  return blaming('invalid-record', because('damaged', { what }), () => checkAchievements(unwrap(what, stored).value));
}

/** Throws rather than overwrite what it cannot read. */
export async function addAchievements(store: IDBObjectStore, found: Achievements): Promise<void> {
  const known = await getAchievements(store);
  if (addsTo(known, found)) store.put({ format: FORMAT, value: mergeAchievements(known, found) }, KEY);
}
