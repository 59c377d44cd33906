import { flag, oneOf, text, wholeNumber } from '../core/checks.js';
import { isKnownFormat, MAX_MS } from '../core/record.js';
import type { Pace } from '../mines/review/pace.js';
import type { Rating } from '../mines/review/rating.js';
import { checkPuzzleLevel, MOST_STARS } from '../mines/rules/puzzle-choice.js';
import { checkNeighbourhood } from '../mines/rules/size.js';
import { addAchievements, type Achievements } from './achievements.js';
import { GAME, getGame, MISTAKES, SUMMARY } from './archive.js';
import { unlessUnreadable } from './change.js';
import { ask, entriesUnder, keysUnder, type Database, type Unreadable } from './database.js';
import { GAME_KINDS } from './kinds.js';
import { checkRecord, unwrap, type AnyRecord } from './records.js';
import { because } from './refusals.js';
import { isReplay, RESULTS, summarize, type Summary } from './summary.js';

export interface History {
  /** Newest first. */
  games: Summary[];
  unreadable: Unreadable[];
}

export const newestFirst = (a: Summary, b: Summary): number => b.startedAt - a.startedAt;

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
  history.games.sort(newestFirst);
  return history;
}

/** The readable records among `ids`. The others are added to `unreadable`. */
export async function readGames(
  database: Database,
  ids: string[],
  unreadable: Unreadable[],
): Promise<Map<string, AnyRecord>> {
  const records = new Map<string, AnyRecord>();
  if (!ids.length) return records;
  const values = await database.read(store => Promise.all(ids.map(id => ask(store.get(GAME + id)))));
  ids.forEach((id, index) => {
    try {
      if (values[index] !== undefined) records.set(id, checkRecord(values[index]));
    } catch (error) {
      unreadable.push({ key: GAME + id, error });
    }
  });
  return records;
}

/** Adds to each game's summary, if that is still there. */
export function addToSummaries(
  database: Database,
  figures: Map<string, { pace: Pace } | { rating: Rating }>,
): Promise<unknown> {
  return database.write(store =>
    Promise.all(
      Array.from(figures, async ([id, added]) => {
        const summary: Summary | undefined = await ask(store.get(SUMMARY + id));
        if (isKnownFormat(summary?.format)) store.put({ ...summary, ...added }, SUMMARY + id);
      }),
    ),
  );
}

/** Says of imported replays that they are the player's own games, or that they are not. */
export function setOwn(database: Database, ids: string[], own: boolean): Promise<unknown> {
  return database.write(store =>
    Promise.all(
      ids
        .flatMap(id => [GAME + id, SUMMARY + id])
        .map(async key => {
          const stored = await ask(store.get(key));
          if (!isKnownFormat(stored?.format) || !isReplay(stored)) return;
          delete stored.own;
          store.put(own ? { ...stored, own } : stored, key);
        }),
    ),
  );
}

/** Keeps what the game `achieved`, and returns its record, which can be merged back. Refuses to delete what it cannot read. */
export function deleteGame(database: Database, id: string, achieved: Achievements): Promise<AnyRecord | undefined> {
  return database.write(async store => {
    await unlessUnreadable(addAchievements(store, achieved));
    const record = await getGame(store, id);
    for (const prefix of [GAME, SUMMARY, MISTAKES]) store.delete(prefix + id);
    return record;
  });
}

/** The figures that are added to a summary, with their counts. One that is damaged is worked out again. */
const ADDED = {
  pace: ['threeBV', 'solvedThreeBV', 'zini', 'left', 'right', 'chords', 'effective'],
  rating: ['parMs', 'needlessGuesses'],
};

function checkSummary(value: unknown): Summary {
  const summary = unwrap(because('aSummary'), value);
  const kind = oneOf('kind', summary.kind, [...GAME_KINDS, 'puzzles']);
  const isMines = kind !== 'pegs';
  if (kind === 'puzzles') {
    checkNeighbourhood(summary.neighbourhood);
    checkPuzzleLevel('level', summary.level ?? 1);
    wholeNumber('stars', summary.stars, 1, MOST_STARS);
  }
  for (const name of ['id', 'origin', 'fingerprint', ...(isMines ? [] : ['rules'])]) text(name, summary[name]);
  for (const name of ['startedAt', 'timeMs', ...(isMines ? ['width', 'height', 'mines'] : [])])
    wholeNumber(name, summary[name], 0, MAX_MS);
  oneOf('result', summary.result, RESULTS);
  flag('assisted', summary.assisted);
  for (const [figure, counts] of Object.entries(ADDED))
    if (!counts.every(name => Number.isInteger(Object(summary[figure])[name]))) delete summary[figure];
  return summary as unknown as Summary;
}
