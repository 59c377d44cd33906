import { coordinates, numeric, oneOf, refuse } from '../../core/checks.js';
import { copyJson } from '../../core/record.js';
import { createBoard, RULE_NAMES, type Board, type PegPosition, type RuleName } from '../../pegs/board.js';
import { checkLevel, checkPuzzle, checkStart, type PegRecord } from '../../pegs/record.js';
import type { Setup } from '../shared/game-element.js';
import type { PegBoard } from './peg-board.js';

export function crossPuzzle(start: PegPosition, rules: RuleName): Board {
  return rules === 'trail' ? { ...createBoard(start), rules, last: { x: start.x, y: start.y } } : createBoard(start);
}

export function readPegSetup(board: PegBoard): Setup<PegRecord> {
  const rules = oneOf('rules', board.rules ?? 'classic', RULE_NAMES);
  if (board.puzzle) {
    const given = checkPuzzle(copyJson(board.puzzle));
    const puzzle = given.rules || rules === 'classic' ? given : { ...given, rules };
    return { settings: { rules: puzzle.rules ?? rules, fixed: true }, puzzle };
  }
  const seed = String(board.seed ?? '') || undefined;
  const level = String(board.level ?? '') || (rules === 'tally' || (rules === 'trail' && seed) ? 'medium' : '');
  if (level) {
    if (rules === 'classic') refuse('level needs rules to be trail or tally, not classic.');
    const checked = checkLevel(numeric(level));
    return { settings: { rules, level: checked, seed: typeof checked === 'string' ? seed : undefined }, puzzle: null };
  }
  const start = checkStart(board.start ?? '0,0');
  return {
    settings: { rules, start },
    puzzle: start === 'choose' ? null : crossPuzzle(coordinates('start', start), rules),
  };
}
