import type { Grade } from '../../mines/rules/grades.js';
import type { Layout } from '../../mines/rules/layout.js';
import { fixedSettings, newMineRecord, type MineRecord } from '../../mines/rules/record.js';
import { newStamp } from '../../page/stamp.js';
import type { Board } from '../../pegs/board.js';
import { newPegRecord, type PegRecord } from '../../pegs/record.js';

/** A layout that has a grade needs no guess. */
export const recordOfLayout = (layout: Layout, boardGrade?: Grade): MineRecord => ({
  ...newMineRecord({ ...fixedSettings(layout), noGuess: Boolean(boardGrade) }, layout, newStamp()),
  ...(boardGrade && { boardGrade }),
});

export const recordOfPuzzle = (puzzle: Board): PegRecord =>
  newPegRecord({ rules: puzzle.rules ?? 'classic', fixed: true }, puzzle, newStamp());
