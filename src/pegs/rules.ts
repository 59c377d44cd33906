import { oneOf } from '../core/checks.js';
import {
  blackCount,
  pegIndex,
  RULE_NAMES,
  samePlace,
  touches,
  whiteNeighbours,
  type Board,
  type Peg,
  type PegPosition,
  type RuleName,
} from './board.js';

/** Why a peg cannot be flipped now. */
export type Obstacle =
  'noPeg' | 'alreadyWhite' | 'noWhiteNeighbour' | 'offTrail' | 'goalTooSoon' | 'tooFew' | 'tooMany';

/** What a rule set adds to the classic rule. */
interface RuleSet {
  obstacle(peg: Peg, board: Board): Obstacle | undefined;
  /** What the board remembers of a flip, beside the colour. */
  remember?(move: PegPosition): Partial<Board>;
}

const RULE_SETS: Record<RuleName, RuleSet> = {
  classic: { obstacle: () => undefined },
  trail: {
    obstacle(peg, board) {
      if (board.last && !touches(peg, board.last)) return 'offTrail';
      return samePlace(peg, board.goal) && blackCount(board) > 1 ? 'goalTooSoon' : undefined;
    },
    remember: last => ({ last }),
  },
  tally: {
    obstacle(peg, board) {
      const whites = whiteNeighbours(peg, board);
      const wanted = peg.count ?? whites;
      return whites < wanted ? 'tooFew' : whites > wanted ? 'tooMany' : undefined;
    },
  },
};

const ruleSet = (board: Board): RuleSet => RULE_SETS[oneOf('rules', board.rules ?? 'classic', RULE_NAMES)];

export function obstacleTo(position: PegPosition, board: Board): Obstacle | undefined {
  const peg = board.pegs[pegIndex(position, board)];
  if (!peg) return 'noPeg';
  if (peg.color === 'white') return 'alreadyWhite';
  return whiteNeighbours(peg, board) ? ruleSet(board).obstacle(peg, board) : 'noWhiteNeighbour';
}

/** Whether the board's rules let the peg at `position` be flipped. False off the board. */
export function isValidMove(position: PegPosition, board: Board): boolean {
  return !obstacleTo(position, board);
}

/** The board after a valid move. */
export function flipPeg({ x, y }: PegPosition, board: Board): Board {
  const pegs = board.pegs.map((peg): Peg => ({ ...peg, color: samePlace(peg, { x, y }) ? 'white' : peg.color }));
  return { ...board, pegs, ...ruleSet(board).remember?.({ x, y }) };
}

const validMoves = (board: Board): Peg[] => board.pegs.filter(peg => isValidMove(peg, board));

export interface NextState {
  move: PegPosition;
  board: Board;
}

/** Every valid move with the board it leads to, in peg order. */
export function showPossibleNextStates(board: Board): NextState[] {
  return validMoves(board).map(({ x, y }) => ({ move: { x, y }, board: flipPeg({ x, y }, board) }));
}
