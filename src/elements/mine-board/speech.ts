import type { Messages } from '../shared/messages.js';
import type { MineGrid } from './grid/mine-grid.js';
import type { MineWords } from './locales/index.js';
import { opensCells } from './moves.js';
import type { MineGameView, ShownBoard } from './shown-board.js';

interface Needs {
  game: Pick<MineGameView, 'played'>;
  grid: Pick<MineGrid, 'geometry' | 'cursor' | 'describe'>;
  shown: Pick<ShownBoard, 'minesLeft'>;
  messages: Pick<Messages, 'say'>;
  words: MineWords;
}

/** Puts the board into words, for a player who cannot take it in at a glance. Places follow the screen. */
export class Speech {
  #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.game.played.listen(({ move, changed }) => needs.messages.say(this.#describeMove(move.type, changed)));
  }

  readonly placeOf = (cell: number): string => {
    const [column, row] = this.#needs.grid.geometry.placeOf(cell);
    return this.#needs.words('place', { row: row + 1, column: column + 1 });
  };

  readNeighbours(): void {
    const { grid, messages, words } = this.#needs;
    const { geometry } = grid;
    const [column, row] = geometry.placeOf(grid.cursor);
    const onBoard = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < geometry.columns && y < geometry.rows;
    const cells = [row - 1, row, row + 1].flatMap(y =>
      [column - 1, column, column + 1].map(x => (onBoard(x, y) ? grid.describe(geometry.cellAt(x, y)) : undefined)),
    );
    messages.say(words('neighbours', { cells }));
  }

  #describeMove(type: string, changed: number[]): string {
    const { grid, shown, words } = this.#needs;
    if (!changed.length) return words('unchanged');
    if (changed.length > 1) return words('opened', { count: changed.length });
    const cell = grid.describe(changed[0]);
    return opensCells(type) ? words('openedOne', { cell }) : words('marked', { cell, count: shown.minesLeft });
  }
}
