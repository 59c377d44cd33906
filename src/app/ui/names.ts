import type { Origin } from '../../core/record.js';
import { dealOf } from '../../mines/rules/deals.js';
import { isOfPuzzle } from '../../mines/rules/record.js';
import { levelOf, type BoardSize } from '../../mines/rules/size.js';
import type { PegSettings } from '../../pegs/record.js';
import type { LevelMark } from '../../storage/achievements.js';
import type { AnyRecord } from '../../storage/records.js';
import { sortOfPuzzle, type PuzzleSort, type Summary } from '../../storage/summary.js';
import { strings } from '../locales/index.js';

export function sizeName(size: BoardSize): string {
  const level = levelOf(size);
  return level ? strings.levels[level] : strings.size(size);
}

function pegName({ rules, level }: Pick<PegSettings, 'rules' | 'level'>, origin: Origin): string {
  if (typeof level === 'number') return strings.rulesAndLevel(strings.rules[rules], level);
  const source = level && strings.difficulties[level];
  return [strings.rules[rules], source ?? (origin !== 'played' && strings.origins[origin])].filter(Boolean).join(' · ');
}

export function puzzleName({ neighbourhood, level }: PuzzleSort): string {
  const chapter = strings.chapters[neighbourhood];
  return typeof level === 'number' ? `${chapter} ${level}` : chapter;
}

/** A game in a word or two. */
export function gameName(record: AnyRecord): string {
  const { origin } = record;
  if (record.kind === 'pegs')
    return pegName(origin === 'played' ? record.settings : { rules: record.settings.rules }, origin);
  if (isOfPuzzle(record)) return puzzleName(sortOfPuzzle(record));
  const level = levelOf(record.settings);
  return origin !== 'played' ? strings.origins[origin] : level ? strings.levels[level] : strings.custom;
}

/** The group of games that one is compared with. */
export function groupName(game: Summary): string {
  if (game.kind === 'puzzles')
    return [strings.games.puzzles, puzzleName(game), typeof game.level === 'string' && strings.difficulties[game.level]]
      .filter(Boolean)
      .join(' · ');
  if (game.kind === 'pegs') return `${strings.shortNames.pegs} · ${pegName(game, game.origin)}`;
  const mode = game.origin === 'shared' ? strings.origins.shared : strings.deals[dealOf(game)];
  return [sizeName(game), mode, game.grade && strings.grades[game.grade]].filter(Boolean).join(' · ');
}

export function describeProgress(levels: LevelMark[]): string {
  const unaided = levels.filter(mark => mark === 'unaided');
  return strings.progress(levels.filter(Boolean).length, unaided.length, levels.length);
}
