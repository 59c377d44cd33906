import { phrasesOf } from '../core/phrases.js';

/** Why a board or a position is refused. */
export const MINE_REFUSALS = {
  tooFewCells: () => 'A board needs at least 2 cells: one mine and one clear cell.',
  noClearCell: () => 'A layout needs at least one clear cell.',
  tooComplex: () => 'This position is too tangled to count exactly. Open a few more cells and try again.',
  impossiblePosition: () => 'No layout fits this position: its numbers and its count of mines cannot all be right.',
  noGuessUnavailable: ({ width, height, mines }: { width: number; height: number; mines: number }) =>
    `No ${width}×${height}/${mines} board was found that logic can clear from that cell. Try more room or fewer mines, or a classic board.`,
};

export const because = phrasesOf(MINE_REFUSALS);
