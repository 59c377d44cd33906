import type { Origin } from '../../core/record.js';
import { isOfPuzzle } from '../../mines/rules/record.js';
import { levelOf } from '../../mines/rules/size.js';
import type { PegSettings } from '../../pegs/record.js';
import type { AnyRecord } from '../../storage/records.js';
import { sortOfPuzzle, type PuzzleSort } from '../../storage/summary.js';
import { strings } from '../locales/index.js';

export function pegName({ rules, level }: Pick<PegSettings, 'rules' | 'level'>, origin: Origin): string {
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
