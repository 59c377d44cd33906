// Wins are rated against par in the worker, once for all, and only after a screen has been shown without them.
import type { Rating } from '../../mines/review/rating.js';
import { ratedWinOf, TREND_WINS } from '../../storage/form.js';
import { addToSummaries } from '../../storage/history.js';
import type { Summary } from '../../storage/summary.js';
import { database } from './database.js';
import { findGame } from './library.js';
import { solveOnce } from './solve-once.js';
import { gamesChanged } from './tabs.js';

const BATCH = 20;

/** What this page has worked out, which stands when storage fails. Undefined for a game that could not be rated. */
const rated = new Map<string, Rating | undefined>();

/** A merge can give an id to another copy of its game. */
const keyOf = ({ id, timeMs }: Summary): string => `${id} ${timeMs}`;

/** Gives each game the rating that this page knows. */
export function addKnownRatings(games: Summary[]): void {
  if (rated.size) for (const game of games) if (game.kind === 'mines') game.rating ??= rated.get(keyOf(game));
}

/** The wins that the form or the dailies' record needs, and that have no rating yet. `wins` are oldest first. */
export const unratedAmong = (wins: Summary[]): Summary[] =>
  wins.filter(
    (game, index) =>
      (game.origin === 'daily' || index >= wins.length - TREND_WINS) && !ratedWinOf(game) && !rated.has(keyOf(game)),
  );

async function rateSome(games: Summary[]): Promise<void> {
  const found = new Map<string, { rating: Rating }>();
  // A damaged record is History's to report, and what fails now is tried again on the next visit.
  try {
    const records = (await Promise.all(games.map(({ id }) => findGame(id).catch(() => undefined)))).filter(
      record => record?.kind === 'mines',
    );
    const ratings = await solveOnce('ratings', records);
    records.forEach(({ id }, index) => found.set(id, { rating: ratings[index] }));
    await addToSummaries(database, found);
  } catch {
    // Nothing is lost.
  }
  for (const game of games) rated.set(keyOf(game), found.get(game.id)?.rating);
}

let work = Promise.resolve();

/** Whatever shows the history is told when they are done. */
export const rate = (wins: Summary[]): Promise<void> =>
  (work = work.then(async () => {
    await new Promise(resolve => setTimeout(resolve));
    const waiting = wins.filter(game => !rated.has(keyOf(game)));
    for (let done = 0; done < waiting.length; done += BATCH) await rateSome(waiting.slice(done, done + BATCH));
    if (waiting.length) gamesChanged.emit(true);
  }));
