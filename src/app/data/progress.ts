import { addsTo, mergeAchievements, type Achievements } from '../../storage/achievements.js';
import type { Unreadable } from '../../storage/database.js';
import { achievementsIn } from '../../storage/ranks.js';
import { standingsOf, type Standing } from '../../storage/standing.js';
import { statisticsOf, type Statistics } from '../../storage/statistics.js';
import type { Summary } from '../../storage/summary.js';
import { findAchievements, listGames } from './collection.js';
import { storeAchievements } from './writes.js';

/** The history, and what it comes to. */
export interface Progress {
  /** Newest first. */
  games: Summary[];
  standings: Map<Summary, Standing>;
  statistics: Map<string, Statistics>;
  /** Those of games that were deleted too. */
  achievements: Achievements;
  unreadable: Unreadable[];
}

export const NO_PROGRESS: Progress = {
  games: [],
  standings: new Map(),
  statistics: new Map(),
  achievements: {},
  unreadable: [],
};

/** What this page has read, which stands when storage fails. */
let known: Achievements = {};

/** It also notes any achievement that only the history shows. */
export async function readProgress(): Promise<Progress> {
  const damaged: Unreadable[] = [];
  const [{ games, unreadable }, noted] = await Promise.all([listGames(), findAchievements(damaged)]);
  const standings = standingsOf(games);
  const found = achievementsIn(standings);
  const achievements = (known = mergeAchievements(known, noted, found));
  if (addsTo(noted, found)) storeAchievements(achievements);
  const statistics = statisticsOf(games, standings);
  return { games, standings, statistics, achievements, unreadable: [...unreadable, ...damaged] };
}
