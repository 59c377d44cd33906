import { explain, MineGame } from '../../../src/mines/index.ts';
import { board, parts, read } from './boards.js';

/** Opens the safe cells of the puzzle on the board, in an order that logic gives. */
export async function solvePuzzle(page) {
  await parts(page, 'open').first().waitFor();
  const [game, cells] = [new MineGame((await read(page, 'record')).layout), []];
  while (game.status !== 'won') game.reveal(cells[cells.push(explain(game.position).cell) - 1]);
  await board(page).evaluate(async (element, cells) => {
    for (const cell of cells) await element.reveal(cell % element.cols, Math.floor(cell / element.cols));
  }, cells);
}
