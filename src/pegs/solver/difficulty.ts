import { seededRandom } from '../../core/random.js';
import type { Board } from '../board.js';
import { Model } from './model.js';

/** The share of `games` that a random player wins. A careful one makes no move that plainly loses. */
export function randomWinRate(board: Board, games: number, careful = true): number {
  const model = new Model(board);
  const random = seededRandom('difficulty');
  let wins = 0;
  for (let game = 0; game < games; game++) {
    for (;;) {
      const moves = model.moves().filter(peg => !careful || !model.spoils(peg));
      if (!moves.length) break;
      model.flip(moves[random(moves.length)]);
    }
    if (!model.blacks) wins++;
    model.undoTo(0);
  }
  return wins / games;
}
