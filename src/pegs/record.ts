import { coordinates, fields, flag, mustBe, oneOf, refuse, text } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { blankRecord, checkEnvelope, type GameRecord, type Stamp } from '../core/record.js';
import { because } from '../core/refusals.js';
import { replay } from '../core/session.js';
import { blackCount, checkBoard, CROSS, RULE_NAMES, samePlace, type Board, type RuleName } from './board.js';
import { MOVE_TYPES, PegGame, type PegMoveType } from './game.js';
import type { Pencilled } from './pencil.js';

export const LEVEL_COUNT = 60;
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
/** A numbered level, or the difficulty of a seeded puzzle. */
export type PegLevel = number | Difficulty;

/** Where the puzzle comes from: `start` on the plain cross, a `level`, or, when `fixed`, the host. */
export interface PegSettings {
  rules: RuleName;
  /** `"x,y"` or `"choose"`. */
  start?: string;
  level?: PegLevel;
  seed?: string;
  fixed?: boolean;
}

export interface PegRecord extends GameRecord<'pegs', PegMoveType>, Pencilled {
  settings: PegSettings;
  /** Null until the white peg is chosen or the level has loaded. */
  puzzle: Board | null;
}

export function newPegRecord(settings: PegSettings, puzzle: Board | null, stamp: Stamp): PegRecord {
  return { ...blankRecord('pegs', stamp), settings, puzzle };
}

export const beginPegs = (record: PegRecord): PegGame => new PegGame(record.puzzle);

export function checkLevel(level: unknown): PegLevel {
  const numbered = Number.isInteger(level) && (level as number) >= 1 && (level as number) <= LEVEL_COUNT;
  if (numbered || DIFFICULTIES.includes(level as Difficulty)) return level as PegLevel;
  return mustBe('level', `a whole number from 1 to ${LEVEL_COUNT}, or one of ${DIFFICULTIES.join(', ')}`, level);
}

export function checkStart(start: unknown): string {
  if (start === 'choose') return start;
  const position = coordinates('start', start);
  if (CROSS.some(place => samePlace(place, position))) return `${position.x},${position.y}`;
  return mustBe('start', '"choose" or a peg of the cross: x and y from -3 to 3, one of them from -1 to 1', start);
}

export function checkPuzzle(data: unknown): Board {
  const puzzle = checkBoard(data);
  const blacks = blackCount(puzzle);
  if (!blacks || blacks === puzzle.pegs.length) refuse('A puzzle needs both a white peg and a black one.');
  return puzzle;
}

/** A checked copy of a record from outside. */
export function checkPegRecord(data: unknown): PegRecord {
  return blaming('invalid-record', because('badRecord'), () => {
    const record = checkEnvelope(data, 'pegs', MOVE_TYPES) as unknown as PegRecord;
    const settings = fields('settings', record.settings);
    const rules = oneOf('rules', settings.rules, RULE_NAMES);
    text('seed', settings.seed ?? '');
    const fixed = flag('fixed', settings.fixed ?? false);
    if (settings.level !== undefined) {
      checkLevel(settings.level);
      oneOf('The rules of a level', rules, ['trail', 'tally']);
    } else if (!fixed) checkStart(settings.start);
    if (fixed || record.puzzle !== null)
      oneOf("The puzzle's rules", checkPuzzle(record.puzzle).rules ?? 'classic', [rules]);
    replay(beginPegs(record), record);
    return record;
  });
}
