// What goes to another device, and what comes from one.
import { changeCarried, DAILY_BEST, mergeCarried, newsIn, type Bests, type Carried } from '../../storage/carried.js';
import { DAY_MS } from '../../storage/dailies.js';
import { FORM_WINS } from '../../storage/form.js';
import { sortOfGroup } from '../../storage/statistics.js';
import { linkTo } from '../base/navigation.js';
import { findLearning } from '../data/collection.js';
import { database } from '../data/database.js';
import { readProgress, readRatedProgress } from '../data/progress.js';
import { announceGamesChanged } from '../data/tabs.js';
import { formatProgress, parseProgress } from './code.js';

/** So many bests keep a code small enough to scan. */
const MOST_BESTS = 24;

/** All that this device has, its own or not. */
export async function readCarried(): Promise<Carried> {
  const [{ achievements, bests, wins }, learning] = await Promise.all([readRatedProgress(), findLearning([])]);
  const lessons = Object.entries(learning?.lessons ?? {}).flatMap(([id, { passed }]) => (passed ? id : []));
  return { achievements, bests, wins, lessons };
}

const knownBests = (bests: Bests): Bests =>
  Object.fromEntries(Object.entries(bests).filter(([key]) => key === DAILY_BEST || sortOfGroup(key)));

/** The link that holds this device's progress. It is after the `#`, so no host sees it. */
export async function progressLink(): Promise<string> {
  const [carried, { statistics }] = [await readCarried(), await readProgress()];
  const known = knownBests(carried.bests);
  // The boards that were played last come first.
  const keys = [...new Set([DAILY_BEST, ...statistics.keys(), ...Object.keys(known)])].filter(key => key in known);
  const bests = Object.fromEntries(keys.slice(0, MOST_BESTS).map(key => [key, known[key]]));
  return linkTo(`progress/${await formatProgress({ ...carried, bests, wins: carried.wins.slice(-FORM_WINS) })}`);
}

/** What a code would add to `here`. */
export async function newsInCode(code: string, here: Carried): Promise<Carried> {
  const sent = await parseProgress(code);
  // A win from a clock that is far ahead would stay among the last ten for ever.
  const wins = sent.wins.filter(([endedAt]) => endedAt * 1000 < Date.now() + DAY_MS);
  return newsIn({ ...sent, wins, bests: knownBests(sent.bests) }, here);
}

/** Gives what was carried before. */
async function change(how: (before: Carried) => Carried): Promise<Carried> {
  const before = await database.write(store => changeCarried(store, how));
  announceGamesChanged();
  return before;
}

/** Gives the function that undoes it. */
export async function addNews(news: Carried): Promise<() => Promise<unknown>> {
  const before = await change(carried => mergeCarried(carried, news));
  return () => change(() => before);
}

export const removeBest = (key: string): Promise<unknown> =>
  change(carried => ({
    ...carried,
    bests: Object.fromEntries(Object.entries(carried.bests).filter(([each]) => each !== key)),
  }));
