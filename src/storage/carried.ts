// Progress that came from another device. It is kept apart from what was won here, so that it can be taken back.
import { fields, list, text, wholeNumber } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT, MAX_MS } from '../core/record.js';
import { checkAchievements, mergeAchievements, type Achievements } from './achievements.js';
import { ask } from './database.js';
import { FORM_WINS, mergeWins, type RatedWin } from './form.js';
import { unwrap } from './records.js';
import { because } from './refusals.js';

const KEY = 'carried';

/** The key of the one record that all mine dailies share. */
export const DAILY_BEST = 'daily';

/** By the key of a group, a time in milliseconds; or, for the dailies, a percentage of par. */
export type Bests = Record<string, number>;

export interface Carried {
  achievements: Achievements;
  bests: Bests;
  wins: RatedWin[];
  /** The ids of the lessons passed. */
  lessons: string[];
}

export const NOTHING_CARRIED: Carried = { achievements: {}, bests: {}, wins: [], lessons: [] };

/** Where a key comes twice the later one holds, and that is the least. */
export const mergeBests = (...copies: Bests[]): Bests =>
  Object.fromEntries(copies.flatMap(copy => Object.entries(copy)).sort((a, b) => b[1] - a[1]));

export const mergeCarried = (a: Carried, b: Carried): Carried => ({
  achievements: mergeAchievements(a.achievements, b.achievements),
  bests: mergeBests(a.bests, b.bests),
  wins: mergeWins(a.wins, b.wins),
  lessons: [...new Set([...a.lessons, ...b.lessons])].sort(),
});

/** What `other` would add to `here`. */
export function newsIn(other: Carried, here: Carried): Carried {
  const pick = (figures: Bests, isNew: (key: string, value: number) => boolean): Bests =>
    Object.fromEntries(Object.entries(figures).filter(([key, value]) => isNew(key, value)));
  const known = new Set(here.wins.map(String));
  return {
    achievements: pick(other.achievements, (name, rank) => rank > (here.achievements[name] ?? 0)),
    bests: pick(other.bests, (key, best) => best < (here.bests[key] ?? Infinity)),
    wins: mergeWins(here.wins, other.wins)
      .slice(-FORM_WINS)
      .filter(win => !known.has(String(win))),
    lessons: other.lessons.filter(id => !here.lessons.includes(id)),
  };
}

const count = (value: unknown): number => wholeNumber('A figure', value, 0, MAX_MS);

export function checkCarried(value: unknown): Carried {
  const { achievements, bests, wins, lessons } = fields(KEY, value);
  return {
    achievements: checkAchievements(achievements),
    bests: Object.fromEntries(Object.entries(fields('bests', bests)).map(([key, best]) => [key, count(best)])),
    wins: list('wins', wins).map(win => [count(list('A win', win)[0]), count(list('A win', win)[1])]),
    lessons: list('lessons', lessons).map(id => text('A lesson', id)),
  };
}

/** Throws if it is unreadable. */
export async function getCarried(store: IDBObjectStore): Promise<Carried> {
  const stored: unknown = await ask(store.get(KEY));
  if (stored === undefined) return NOTHING_CARRIED;
  const what = because('theAchievements');
  return blaming('invalid-record', because('damaged', { what }), () => checkCarried(unwrap(what, stored).value));
}

/** Gives what was there before. Throws rather than overwrite what it cannot read. */
export async function changeCarried(store: IDBObjectStore, change: (before: Carried) => Carried): Promise<Carried> {
  const before = await getCarried(store);
  store.put({ format: FORMAT, value: change(before) }, KEY);
  return before;
}
