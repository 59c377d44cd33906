import { dealOf } from '../../mines/rules/deals.js';
import { levelOf, type BoardSize } from '../../mines/rules/size.js';
import { DAILY_BEST } from '../../storage/carried.js';
import type { LevelMark } from '../../storage/ranks.js';
import { sortOfGroup, type GameSort } from '../../storage/statistics.js';
import { formats, strings } from '../locales/index.js';
import { pegName, puzzleName } from '../ui/names.js';
import type { Figure } from './figures.js';

export function sizeName(size: BoardSize): string {
  const level = levelOf(size);
  return level ? strings.levels[level] : strings.size(size);
}

/** The group of games that one is compared with. */
export function groupName(game: GameSort): string {
  if (game.kind === 'puzzles')
    return [strings.games.puzzles, puzzleName(game), typeof game.level === 'string' && strings.difficulties[game.level]]
      .filter(Boolean)
      .join(' · ');
  if (game.kind === 'pegs') return `${strings.shortNames.pegs} · ${pegName(game, game.origin ?? 'played')}`;
  const mode =
    game.origin === 'shared' || game.origin === 'imported' ? strings.origins[game.origin] : strings.deals[dealOf(game)];
  // The programs that racers use have the older Beginner.
  const isOldBeginner = game.origin === 'imported' && [game.width, game.height, game.mines].join() === '8,8,10';
  return [isOldBeginner ? strings.levels.beginner : sizeName(game), mode, game.grade && strings.grades[game.grade]]
    .filter(Boolean)
    .join(' · ');
}

export function describeProgress(levels: LevelMark[]): string {
  const unaided = levels.filter(mark => mark === 'unaided');
  return strings.progress(levels.filter(Boolean).length, unaided.length, levels.length);
}

/** A best by its key, as a name and a figure. Undefined for one of a later version. */
export function describeBest(key: string, best: number): Figure | undefined {
  if (key === DAILY_BEST) return [strings.daily.mines, strings.againstPar(best)];
  const sort = sortOfGroup(key);
  return sort && [groupName(sort), formats.time(best, 1)];
}
