import { dealOf } from '../../mines/rules/deals.js';
import { levelOf, type BoardSize } from '../../mines/rules/size.js';
import type { LevelMark } from '../../storage/ranks.js';
import type { Summary } from '../../storage/summary.js';
import { strings } from '../locales/index.js';
import { pegName, puzzleName } from '../ui/names.js';

export function sizeName(size: BoardSize): string {
  const level = levelOf(size);
  return level ? strings.levels[level] : strings.size(size);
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
