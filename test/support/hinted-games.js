import { readFileSync } from 'node:fs';
import { seededRandom } from '../../src/core/random.ts';
import { explain, MineGame, parseLayout, parsePosition, randomLayout } from '../../src/mines/index.ts';
import { cluesOf, coveredCells, isOpen } from './logic.js';
import { around } from './arbitraries.js';

export const hintCase = name =>
  parsePosition(readFileSync(new URL(`../fixtures/hints/${name}.mine`, import.meta.url), 'utf8'));

/** The position after moves such as `open r4c5`, on a layout. */
export function positionAfter(grid, ...moves) {
  const layout = parseLayout(grid);
  const game = new MineGame(layout);
  for (const [, type, row, column] of moves.map(move => /(\w+) r(\d)c(\d)/.exec(move)))
    game[type === 'open' ? 'reveal' : type]((row - 1) * layout.width + (column - 1));
  return game.position;
}

/**
 * Every position of seeded games played by `explain`, with its explanation. By turns the player flags all the mines that
 * a hint shows, some of them, none, or some and other cells besides, rightly or wrongly.
 */
export function* hintedPositions(games, size = { width: 9, height: 8, mines: 17 }) {
  for (let seed = 0; seed < games; seed++) {
    const below = seededRandom(`flags ${seed}`);
    const layout = randomLayout({ ...size, start: 30, seed: `${seed}`, opening: true });
    const game = new MineGame(layout);
    // Both in tenths.
    const [share, strays] = [
      [10, 0],
      [6, 0],
      [0, 0],
      [8, 9],
    ][seed % 4];
    const pick = cells => cells[below(cells.length)];
    const flag = cell => game.position.at(cell) === 'covered' && game.flag(cell);
    const open = cell => (game.position.at(cell) === 'flagged' && game.flag(cell), game.reveal(cell));
    for (let near = 30; open(near), game.status === 'playing';) {
      if (below(10) < strays)
        flag(pick(around(pick(cluesOf(game.position)), size).filter(cell => !isOpen(game.position, cell))));
      const { position } = game;
      const explanation = explain(position, { near });
      yield { position, explanation, near, anyCovered: pick(coveredCells(position)) };
      for (const cell of explanation.steps.flatMap(step => step.mined)) if (below(10) < share) flag(cell);
      for (const cell of explanation.steps.at(-1)?.safe ?? []) open(cell);
      near = layout.mined.includes(explanation.cell)
        ? pick(coveredCells(position).filter(cell => !layout.mined.includes(cell)))
        : explanation.cell;
    }
  }
}
