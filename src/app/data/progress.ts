import { addsTo, mergeAchievements, type Achievements } from '../../storage/achievements.js';
import { DAILY_BEST, mergeBests, NOTHING_CARRIED, type Bests, type Carried } from '../../storage/carried.js';
import type { Unreadable } from '../../storage/database.js';
import { mergeWins, ratedWinOf, ratedWinsIn, winsAgainstPar, type RatedWin } from '../../storage/form.js';
import { achievementsIn } from '../../storage/ranks.js';
import { standingsOf, type Standing } from '../../storage/standing.js';
import { statisticsOf, type Statistics } from '../../storage/statistics.js';
import type { Summary } from '../../storage/summary.js';
import { findAchievements, findCarried, listGames } from './collection.js';
import { addKnownRatings, rate, unratedAmong } from './ratings.js';
import { storeAchievements } from './writes.js';

/** The history, and what it comes to. */
export interface Progress {
  /** Newest first. */
  games: Summary[];
  standings: Map<Summary, Standing>;
  statistics: Map<string, Statistics>;
  /** Those of games that were deleted too. Like the next two, they take in what was carried from other devices. */
  achievements: Achievements;
  bests: Bests;
  /** The last wins against par, oldest first. */
  wins: RatedWin[];
  carried: Carried;
  /** While some wins are still being rated, this is kept when they are. */
  rating?: Promise<void>;
  unreadable: Unreadable[];
}

export const NO_PROGRESS: Progress = {
  games: [],
  standings: new Map(),
  statistics: new Map(),
  achievements: {},
  bests: {},
  wins: [],
  carried: NOTHING_CARRIED,
  unreadable: [],
};

/** What this page has read, which stands when storage fails. */
let known: Achievements = {};

function ownBests(statistics: Map<string, Statistics>, wins: Summary[]): Bests {
  const dailies = wins.flatMap(game => (game.origin === 'daily' && ratedWinOf(game)?.[1]) || []);
  return Object.fromEntries([
    ...[...statistics].flatMap(([key, { best }]) => (best ? [[key, best.timeMs]] : [])),
    ...(dailies.length ? [[DAILY_BEST, Math.min(...dailies)]] : []),
  ]);
}

/** It also notes any achievement that only the history shows, and has new wins rated. */
export async function readProgress(): Promise<Progress> {
  const damaged: Unreadable[] = [];
  const [{ games, unreadable }, noted, carried] = await Promise.all([
    listGames(),
    findAchievements(damaged),
    findCarried(damaged),
  ]);
  addKnownRatings(games);
  const standings = standingsOf(games);
  const found = achievementsIn(standings);
  known = mergeAchievements(known, noted, found);
  if (addsTo(noted, found)) storeAchievements(known);
  const [statistics, wins] = [statisticsOf(games, standings), winsAgainstPar(standings)];
  const unrated = unratedAmong(wins);
  return {
    ...{ games, standings, statistics, carried },
    achievements: mergeAchievements(known, carried.achievements),
    bests: mergeBests(ownBests(statistics, wins), carried.bests),
    wins: mergeWins(ratedWinsIn(wins), carried.wins),
    rating: unrated.length ? rate(unrated) : undefined,
    unreadable: [...unreadable, ...damaged],
  };
}

/** The same, once every win that it needs has been rated. */
export async function readRatedProgress(): Promise<Progress> {
  const progress = await readProgress();
  return progress.rating?.then(readProgress) ?? progress;
}
