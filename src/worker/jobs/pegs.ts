import type { Board } from '../../pegs/board.js';
import { generatePuzzle } from '../../pegs/generate.js';
import { refute } from '../../pegs/reasons/explain.js';
import { pegHint } from '../../pegs/reasons/hint.js';
import { solvePegs } from '../../pegs/solver/solve.js';

export const JOBS = {
  pegPuzzle: generatePuzzle,
  pegHint,
  pegRefutation: (board: Board) => refute(board) ?? [],
  pegOutlooks: (boards: Board[]) => boards.map(board => solvePegs(board).outlook),
};
