import { neighbours } from '../../mines/rules/size.js';
import type { Announcer } from '../shared/announcer.js';
import type { Words } from '../shared/strings.js';
import type { mineCompanionStrings } from './companion-strings.js';
import type { MineBoard } from './mine-board.js';

/** Puts the board into words, for a player who cannot take it in at a glance. Places follow the screen. */
export class Reader {
  #host: MineBoard;
  #announcer: Announcer;
  #words: Words<typeof mineCompanionStrings>;

  constructor(host: MineBoard, words: Words<typeof mineCompanionStrings>, announcer: Announcer) {
    this.#announcer = announcer;
    this.#host = host;
    this.#words = words;
  }

  placeOf(cell: number): string {
    const [column, row] = this.#host.view.viewport.geometry.placeOf(cell);
    return this.#words('place', { row: row + 1, column: column + 1 });
  }

  describeMove(opens: boolean, changed: number[]): string {
    if (!changed.length) return this.#words('unchanged');
    if (changed.length > 1) return this.#words('opened', { count: changed.length });
    const cell = this.#host.view.artist.describe(changed[0]);
    return opens ? this.#words('openedOne', { cell }) : this.#words('marked', { cell, count: this.#host.minesLeft });
  }

  readSurroundings(): void {
    const { viewport, cursor, artist } = this.#host.view;
    const { geometry } = viewport;
    const [column, row] = geometry.placeOf(cursor);
    const onBoard = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < geometry.columns && y < geometry.rows;
    const cells = [row - 1, row, row + 1].flatMap(y =>
      [column - 1, column, column + 1].map(x => (onBoard(x, y) ? artist.describe(geometry.cellAt(x, y)) : undefined)),
    );
    this.#announcer.say(this.#words('neighbours', { cells }));
  }

  /** Moves the cursor to the next number, in reading order, that has a neighbour neither open nor flagged. */
  goToUnfinished(): void {
    const { view, session, paused } = this.#host;
    const field = session.game;
    const { geometry } = view.viewport;
    const [column, row] = geometry.placeOf(view.cursor);
    for (let step = 1; step <= field.codes.length && !paused; step++) {
      const index = (row * geometry.columns + column + step) % field.codes.length;
      const cell = geometry.cellAt(index % geometry.columns, Math.floor(index / geometry.columns));
      if (field.codes[cell] >= 0 && neighbours(cell, field).some(other => field.canOpen(other)))
        return view.focusCell(cell);
    }
    this.#announcer.say(this.#words('noUnfinished'));
  }
}
