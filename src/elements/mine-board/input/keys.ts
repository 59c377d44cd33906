import { neighbours } from '../../../mines/rules/size.js';
import { PAGE } from '../../../page/keys.js';
import type { Messages } from '../../shared/messages.js';
import { clamp } from '../grid/geometry.js';
import type { MineGrid } from '../grid/mine-grid.js';
import type { MineWords } from '../locales/index.js';
import type { Moves } from '../moves.js';
import type { ShownBoard } from '../shown-board.js';

interface Needs {
  grid: Pick<MineGrid, 'cursor' | 'geometry' | 'pageRows' | 'focusCell'>;
  shown: Pick<ShownBoard, 'field' | 'concealed'>;
  moves: Pick<Moves, 'play'>;
  messages: Pick<Messages, 'say'>;
  words: MineWords;
}

/** What the keys do with the cursor. Directions are the screen's, on a turned board too. */
export class CursorKeys {
  #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  move(columns: number, rows: number): void {
    const { grid } = this.#needs;
    const { geometry } = grid;
    const [column, row] = geometry.placeOf(grid.cursor);
    if (Math.abs(rows) === PAGE) rows = Math.sign(rows) * grid.pageRows;
    grid.focusCell(
      geometry.cellAt(clamp(column + columns, 0, geometry.columns - 1), clamp(row + rows, 0, geometry.rows - 1)),
    );
  }

  play(move: 'open' | 'flag' | 'chord'): Promise<boolean> {
    const { grid, shown, moves } = this.#needs;
    grid.focusCell(grid.cursor);
    return moves.play(move !== 'open' ? move : shown.field.codes[grid.cursor] < 0 ? 'reveal' : 'chord', grid.cursor);
  }

  /** Goes to the next number, in reading order, that has a neighbour neither open nor flagged. */
  goToNextNumber(): void {
    const { grid, shown, messages, words } = this.#needs;
    const [{ field }, { geometry }] = [shown, grid];
    const [column, row] = geometry.placeOf(grid.cursor);
    for (let step = 1; step <= field.codes.length && !shown.concealed; step++) {
      const index = (row * geometry.columns + column + step) % field.codes.length;
      const cell = geometry.cellAt(index % geometry.columns, Math.floor(index / geometry.columns));
      if (field.codes[cell] >= 0 && neighbours(cell, field).some(other => field.canOpen(other)))
        return grid.focusCell(cell);
    }
    messages.say(words('noUnfinished'));
  }
}
