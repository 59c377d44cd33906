import { coordinates, refuse } from '../../core/checks.js';
import { copyJson, type Setup } from '../../core/record.js';
import { PEG_OPTIONS, type PegValues } from '../../page/peg-board/options.js';
import { createBoard, type Board, type PegPosition, type RuleName } from '../../pegs/board.js';
import type { PegRecord } from '../../pegs/record.js';

/** The element's properties that say which game to play, as the host set them. */
type Asked = Partial<Pick<PegValues, 'rules' | 'start' | 'level' | 'seed' | 'puzzle'>>;

export function crossPuzzle(start: PegPosition, rules: RuleName): Board {
  return rules === 'trail' ? { ...createBoard(start), rules, last: { x: start.x, y: start.y } } : createBoard(start);
}

/** Throws if the properties are bad. */
export function readPegSetup(asked: Readonly<Asked>): Setup<PegRecord> {
  const rules = PEG_OPTIONS.rules.check('rules', asked.rules ?? PEG_OPTIONS.rules.defaultValue);
  if (asked.puzzle) {
    const given = PEG_OPTIONS.puzzle.check('puzzle', asked.puzzle)!;
    const puzzle = given.rules || rules === 'classic' ? given : { ...given, rules };
    return { settings: { rules: puzzle.rules ?? rules, fixed: true }, puzzle };
  }
  const seed = String(asked.seed ?? '') || undefined;
  const wanted = String(asked.level ?? '') || (rules === 'tally' || (rules === 'trail' && seed) ? 'medium' : '');
  if (wanted) {
    if (rules === 'classic') refuse('level needs rules to be trail or tally, not classic.');
    const level = PEG_OPTIONS.level.check('level', wanted);
    return { settings: { rules, level, seed: typeof level === 'string' ? seed : undefined }, puzzle: null };
  }
  const start = PEG_OPTIONS.start.check('start', asked.start ?? PEG_OPTIONS.start.defaultValue);
  return {
    settings: { rules, start },
    puzzle: start === 'choose' ? null : crossPuzzle(coordinates('start', start), rules),
  };
}

/** The properties that ask for a game like this one. */
export function propertiesFor({ settings, puzzle }: PegRecord): Asked {
  const { rules, level, seed, fixed, start = PEG_OPTIONS.start.defaultValue } = settings;
  return { rules, level, start, seed: level ? seed : undefined, puzzle: fixed ? copyJson(puzzle!) : undefined };
}
