import type { MineBoard } from '../../../elements/mine-board/index.js';

/** What the page needs to know before storage can be read. */
export interface Look {
  /** The colour of the background. */
  page: string;
  language: string;
}

let kept = '';

/** Keeps it for the next launch, as a hint and no more. */
export function keepLook(look: Look): void {
  const text = JSON.stringify(look);
  try {
    if (text !== kept) localStorage.setItem('flagstone-look', (kept = text));
  } catch {
    // The next launch then begins in the system's colours.
  }
}

/** Takes the first paint away. Where `board` is the one that it stood for, a tap that was made on it is played. */
export function takeOver(board: MineBoard | undefined): void {
  const paint = document.getElementById('first-paint');
  const cell = Number(paint?.dataset.tap ?? NaN);
  paint?.remove();
  if (board && cell >= 0) void board.reveal(cell % board.cols, Math.floor(cell / board.cols));
}
