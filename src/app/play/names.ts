import { levelOf, type BoardSize } from '../../mines/rules/size.js';
import type { RuleName } from '../../pegs/board.js';
import type { PegLevel } from '../../pegs/record.js';
import { strings } from '../strings.js';

export function sizeName(size: BoardSize): string {
  const level = levelOf(size);
  return level ? strings.levels[level] : strings.size(size);
}

export function puzzleName({ rules, level, fixed }: { rules: RuleName; level?: PegLevel; fixed?: boolean }): string {
  const name = strings.rules[rules];
  if (fixed && !level) return `${name} · ${strings.givenPuzzle}`;
  return level ? `${name} · ${typeof level === 'number' ? strings.level(level) : strings.difficulties[level]}` : name;
}
