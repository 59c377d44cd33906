import type { PlayedMove } from '../shared/game.js';
import { opensCells } from './moves.js';
import type { MineContext } from './context.js';

/** Puts the board into words, for a player who cannot take it in at a glance. Places follow the screen. */
export class Speech {
  #context: MineContext;

  constructor(context: MineContext) {
    this.#context = context;
  }

  sayMove({ move, changed }: PlayedMove): void {
    this.#context.messages.say(this.#describeMove(move.type, changed));
  }

  readonly placeOf = (cell: number): string => {
    const [column, row] = this.#context.grid.geometry.placeOf(cell);
    return this.#context.words('place', { row: row + 1, column: column + 1 });
  };

  readNeighbours(): void {
    const { grid, messages, words } = this.#context;
    const { geometry } = grid;
    const [column, row] = geometry.placeOf(grid.cursor);
    const onBoard = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < geometry.columns && y < geometry.rows;
    const cells = [row - 1, row, row + 1].flatMap(y =>
      [column - 1, column, column + 1].map(x => (onBoard(x, y) ? grid.describe(geometry.cellAt(x, y)) : undefined)),
    );
    messages.say(words('neighbours', { cells }));
  }

  #describeMove(type: string, changed: number[]): string {
    const { grid, shown, words } = this.#context;
    if (!changed.length) return words('unchanged');
    if (changed.length > 1) return words('opened', { count: changed.length });
    const cell = grid.describe(changed[0]);
    return opensCells(type) ? words('openedOne', { cell }) : words('marked', { cell, count: shown.minesLeft });
  }
}
