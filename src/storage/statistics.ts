import type { Origin } from '../core/record.js';
import { DEAL_NAMES, dealOf, settingsFor, type DealSettings } from '../mines/rules/deals.js';
import { GRADES } from '../mines/rules/grades.js';
import type { BoardSize } from '../mines/rules/size.js';
import { RULE_NAMES, type RuleName } from '../pegs/board.js';
import { DIFFICULTIES, LEVEL_COUNT, type PegLevel } from '../pegs/record.js';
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
  // Whoever writes a link chooses how easy its board is, so shared boards keep their own records. So do replays.
  const shared = game.origin === 'shared' || game.origin === 'imported' ? game.origin : undefined;
  if (game.kind === 'puzzles') return `puzzles ${game.neighbourhood}`;
  if (game.kind === 'mines')
    return `mines ${game.width}x${game.height}/${game.mines} ${shared ?? dealOf(game)}${game.grade ? ` ${game.grade}` : ''}`;
  return `pegs ${game.rules} ${shared ?? (game.fixed ? 'given' : (game.level ?? ''))}`;
}

/**
 * Puzzles and peg dailies are played for stars, and mine dailies against par. The earliest of those had no grade, and were
 * Intermediate boards like any other.
 */
export const keepsTimes = (game: Summary): boolean =>
  game.kind !== 'puzzles' && (game.origin !== 'daily' || (game.kind === 'mines' && !game.grade));

/** Statistics by group, the group played last first. `games` are newest first. */
export function statisticsOf(games: readonly Summary[], standings = standingsOf(games)): Map<string, Statistics> {
  const groups = new Map<string, Statistics>();
  for (const [game, { counts, timed }] of standings) {
    if (!counts || !keepsTimes(game)) continue;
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

/** The sort of game that a key of `groupOf` stands for, if it is one that any device can deal. */
export function sortOfGroup(key: string): GameSort | undefined {
  const [kind, board, mode, grade] = key.split(' ');
  const [width, height, mines] = board?.split(/[x/]/).map(Number) ?? [];
  const [deal, rules] = [DEAL_NAMES.find(name => name === mode), RULE_NAMES.find(name => name === board)];
  const sort: GameSort | undefined =
    kind === 'mines'
      ? deal && { kind, width, height, mines, ...settingsFor(deal), grade: GRADES.find(name => name === grade) }
      : rules && { kind: 'pegs', rules, level: DIFFICULTIES.find(name => name === mode) };
  return sort && groupOf(sort) === key && !key.includes('NaN') ? sort : undefined;
}

export function median(values: number[]): number | undefined {
  const sorted = Float64Array.from(values).sort();
  return sorted.length ? Math.round((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2) : undefined;
}
