import { fields, list, oneOf, refuse, seedOf, wholeNumber } from '../core/checks.js';
import * as boards from './board.js';
import type { Board, PegPosition, PuzzleRules } from './board.js';
import * as generator from './generate.js';
import * as levels from './levels/index.js';
import { judgeFlip, refute, type PegReason } from './reasons/explain.js';
import { DIFFICULTIES, LEVEL_COUNT } from './record.js';
import * as rules from './rules.js';
import { solvePegs, type Outlook } from './solver/solve.js';

export { FlagstoneError, type ErrorCode } from '../core/errors.js';
export { createBoard, type Board, type Peg, type PegPosition, type PuzzleRules, type RuleName } from './board.js';
export type { Move, Origin } from '../core/record.js';
export type { PegMoveType } from './game.js';
export type { PuzzleOptions } from './generate.js';
export type { PencilMark } from './pencil.js';
export type { PegReason } from './reasons/explain.js';
export type { Difficulty, PegLevel, PegRecord, PegSettings } from './record.js';
export type { NextState } from './rules.js';
export type { Outlook } from './solver/solve.js';

export type Solved = { outlook: 'winnable'; moves: PegPosition[] } | { outlook: 'lost' | 'unknown' };

export interface MoveExplanation {
  outlook: Outlook;
  reason: PegReason;
  /** The pegs that the reason rests on. */
  pegs: PegPosition[];
}

const checkRules = (name: unknown): PuzzleRules => oneOf('rules', name, ['trail', 'tally']);

const placesOf = (pegs: number[], board: Board): PegPosition[] =>
  pegs.map(peg => ({ x: board.pegs[peg].x, y: board.pegs[peg].y }));

function checked(board: Board): Board {
  for (const peg of list('pegs', fields('The board', board).pegs)) fields('A peg', peg);
  return board;
}

/** Whether every peg is white. */
export const isGoal = (board: Board): boolean => boards.isGoal(checked(board));

/** Whether the board's rules let the peg at `position` be flipped. False off the board. */
export const isValidMove = (position: PegPosition, board: Board): boolean =>
  rules.isValidMove(position, checked(board));

/** Every valid move with the board it leads to, in peg order. */
export const showPossibleNextStates = (board: Board): rules.NextState[] => rules.showPossibleNextStates(checked(board));

/** A way to win, or that there is none; or `unknown`, after about a second of work. */
export function solve(board: Board): Solved {
  const { outlook, order } = solvePegs(boards.checkBoard(board));
  if (outlook === 'winnable') return { outlook, moves: placesOf(order, board) };
  return { outlook: outlook === 'unknown' && refute(board) ? 'lost' : outlook };
}

/** Whether the board can be won after a valid move, and why. */
export function explainMove(position: PegPosition, board: Board): MoveExplanation {
  fields('The position', position);
  if (!rules.isValidMove(position, boards.checkBoard(board))) refuse('The position is not a valid move on this board.');
  const { pegs, ...verdict } = judgeFlip(boards.pegIndex(position, board), board);
  return { ...verdict, pegs: placesOf(pegs, board) };
}

/** The board of a numbered level, from 1 to 60. */
export const levelBoard = (name: PuzzleRules, level: number): Board =>
  levels.levelBoard(checkRules(name), wholeNumber('level', level, 1, LEVEL_COUNT));

/** A puzzle that can be won. A seed gives the same one on every device, and in every release. */
export function generatePuzzle(options: generator.PuzzleOptions): Board {
  const given = fields('The options', options);
  const [level, seed] = [oneOf('level', given.level, DIFFICULTIES), seedOf(given.seed)];
  return generator.generatePuzzle({ rules: checkRules(given.rules), level, seed });
}
