import { phrasesOf } from '../core/phrases.js';

/** Why a board or a position is refused. */
export const MINE_REFUSALS = {
  tooFewCells: () => 'A board needs at least 2 cells: one mine and one clear cell.',
  noClearCell: () => 'A layout needs at least one clear cell.',
  tooComplex: () => 'This position is too tangled to count exactly. Open a few more cells and try again.',
  impossiblePosition: () => 'No layout fits this position: its numbers and its count of mines cannot all be right.',
  noGuessUnavailable: ({ width, height, mines }: { width: number; height: number; mines: number }) =>
    `No ${width}×${height}/${mines} board was found that logic can clear from that cell. Try more room or fewer mines, or a classic board.`,
  gradeUnavailable: ({
    width,
    height,
    mines,
    grade,
    nearest,
  }: {
    width: number;
    height: number;
    mines: number;
    grade: string;
    nearest: string;
  }) =>
    `No ${grade} ${width}×${height}/${mines} board was found from that cell. The nearest grade on offer is ${nearest}.`,
  noStart: () => 'A layout needs a start cell to be graded.',
};

export const because = phrasesOf(MINE_REFUSALS);
