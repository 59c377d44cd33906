import type { Origin } from '../../core/record.js';
import { levelOf, type BoardSize } from '../../mines/rules/size.js';
import type { PegSettings } from '../../pegs/record.js';
import type { Statistics } from '../../storage/statistics.js';
import { strings } from '../locales/index.js';

export function sizeName(size: BoardSize): string {
  const level = levelOf(size);
  return level ? strings.levels[level] : strings.size(size);
}

export function puzzleName({ rules, level }: Pick<PegSettings, 'rules' | 'level'>, origin: Origin): string {
  const source = typeof level === 'number' ? strings.level(level) : level && strings.difficulties[level];
  return [strings.rules[rules], source ?? (origin !== 'played' && strings.origins[origin])].filter(Boolean).join(' · ');
}

export function describeProgress(levels: (Statistics | undefined)[]): string {
  const count = (has: (level: Statistics) => unknown): number => levels.filter(level => level && has(level)).length;
  return strings.progress(
    count(level => level.won),
    count(level => level.best),
    levels.length,
  );
}
