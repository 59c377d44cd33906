import type { Origin } from '../core/record.js';
import { dealOf, type DealSettings } from '../mines/rules/deals.js';
import type { BoardSize } from '../mines/rules/size.js';
import type { RuleName } from '../pegs/board.js';
import { LEVEL_COUNT, type PegLevel } from '../pegs/record.js';
import { standingsOf } from './standing.js';
import type { PuzzleSort, Summary } from './summary.js';

export interface Statistics {
  /** The latest game of the group, which says what board and mode it is. */
  sample: Summary;
  played: number;
  won: number;
  streak: number;
  longestStreak: number;
  /** The wins that may set records, oldest first. */
  timed: Summary[];
  best?: Summary;
  medianMs?: number;
}

/** As much of a game as says which group it is in. */
export type GameSort = { origin?: Origin } & (
  | ({ kind: 'mines' } & BoardSize & DealSettings)
  | { kind: 'pegs'; rules: RuleName; level?: PegLevel; fixed?: boolean }
  | ({ kind: 'puzzles' } & PuzzleSort)
);

/** Games with the same key are on the same board, in the same mode. */
export function groupOf(game: GameSort): string {
  // Whoever writes a link chooses how easy its board is, so shared boards keep their own records.
  const shared = game.origin === 'shared' ? 'shared' : undefined;
  if (game.kind === 'puzzles') return `puzzles ${game.neighbourhood}`;
  if (game.kind === 'mines')
    return `mines ${game.width}x${game.height}/${game.mines} ${shared ?? dealOf(game)}${game.grade ? ` ${game.grade}` : ''}`;
  return `pegs ${game.rules} ${shared ?? (game.fixed ? 'given' : (game.level ?? ''))}`;
}

/** Statistics by group, the group played last first. `games` are newest first. Puzzles are played for stars, and have none. */
export function statisticsOf(games: readonly Summary[], standings = standingsOf(games)): Map<string, Statistics> {
  const groups = new Map<string, Statistics>();
  for (const [game, { counts, timed }] of standings) {
    if (!counts || game.kind === 'puzzles') continue;
    const key = groupOf(game);
    const group = groups.get(key) ?? { sample: game, played: 0, won: 0, streak: 0, longestStreak: 0, timed: [] };
    groups.set(key, group);
    group.sample = game;
    group.played++;
    if (game.result !== 'won') {
      group.streak = 0;
      continue;
    }
    group.won++;
    if (!timed) continue;
    group.longestStreak = Math.max(group.longestStreak, ++group.streak);
    group.timed.push(game);
    if (!group.best || game.timeMs < group.best.timeMs) group.best = game;
  }
  for (const group of groups.values()) group.medianMs = median(group.timed.map(game => game.timeMs));
  return new Map([...groups].sort(([, a], [, b]) => b.sample.startedAt - a.sample.startedAt));
}

/** The statistics of each numbered level of a rule set, from the first. */
export function levelProgress(statistics: Map<string, Statistics>, rules: RuleName): (Statistics | undefined)[] {
  return Array.from({ length: LEVEL_COUNT }, (_, index) =>
    statistics.get(groupOf({ kind: 'pegs', rules, level: index + 1 })),
  );
}

export function median(values: number[]): number | undefined {
  const sorted = Float64Array.from(values).sort();
  return sorted.length ? Math.round((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2) : undefined;
}
