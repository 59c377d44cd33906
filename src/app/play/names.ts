import { levelOf, type BoardSize } from '../../mines/rules/grid.js';
import type { RuleName } from '../../pegs/board.js';
import type { PegLevel } from '../../pegs/record.js';
import { strings } from '../strings.js';

export function sizeName(size: BoardSize): string {
  const level = levelOf(size);
  return level ? strings.levels[level] : strings.size(size);
}

export function puzzleName({ rules, level }: { rules: RuleName; level?: PegLevel }): string {
  const name = strings.rules[rules];
  return level ? `${name} · ${typeof level === 'number' ? strings.level(level) : strings.difficulties[level]}` : name;
}
