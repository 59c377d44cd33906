import { neighbours } from '../../../mines/rules/size.js';
import { PAGE } from '../../../page/keys.js';
import { afterFirstRender } from '../../shared/host.js';
import { clamp, type Point } from '../grid/geometry.js';
import type { MineContext } from '../context.js';

/** What the keys do with the cursor, and which cell they act on. Directions are the screen's, on a turned board too. */
export class CursorKeys {
  #context: MineContext;
  /** Where the mouse is, unless it has left the board, and whether the cursor has moved since. */
  #mouse?: { at?: Point; movedLast: boolean };

  constructor(context: MineContext) {
    this.#context = context;
    afterFirstRender(context.host, () => this.#followMouse(context.grid.surface));
  }

  /** A mouse that left the board to start a game has not missed anything. */
  boardReplaced(): void {
    if (!this.#mouse?.at) this.#cursorMoved();
  }

  /** The cell under the mouse if that moved last, and otherwise the cursor's. */
  get target(): number {
    return this.#underMouse ?? this.#context.grid.cursor;
  }

  move(columns: number, rows: number): void {
    const { grid } = this.#context;
    const { geometry } = grid;
    const [column, row] = geometry.placeOf(grid.cursor);
    if (Math.abs(rows) === PAGE) rows = Math.sign(rows) * grid.pageRows;
    this.#goTo(
      geometry.cellAt(clamp(column + columns, 0, geometry.columns - 1), clamp(row + rows, 0, geometry.rows - 1)),
    );
  }

  play(move: 'open' | 'flag' | 'chord'): void {
    const { grid, actions } = this.#context;
    const { target } = this;
    // The player was aiming with the mouse and has missed, so the first press only shows the cursor.
    if (this.#mouse?.movedLast && this.#underMouse === undefined) return this.#goTo(target);
    if (this.#underMouse === undefined) grid.focusCell(target);
    actions.play(move === 'open' ? this.#openingOf(target) : move, target);
    if (move === 'flag' && this.#context.shown.editing) this.advance(1);
  }

  /** Puts the cursor so many cells past the target, in reading order. */
  advance(cells: number): void {
    const { geometry } = this.#context.grid;
    const [column, row] = geometry.placeOf(this.target);
    const next = clamp(row * geometry.columns + column + cells, 0, geometry.columns * geometry.rows - 1);
    this.#goTo(geometry.cellAt(next % geometry.columns, Math.floor(next / geometry.columns)));
  }

  /** The keys that open, while the board waits for a cell to explain. */
  pick(): void {
    this.#context.actions.ask(this.#openingOf(this.target), this.target);
  }

  /** Goes to the next number, in reading order, that has a neighbour neither open nor flagged. */
  goToNextNumber(): void {
    const { grid, shown, messages, words } = this.#context;
    const [{ field }, { geometry }] = [shown, grid];
    const [column, row] = geometry.placeOf(grid.cursor);
    for (let step = 1; step <= field.codes.length && !shown.concealed; step++) {
      const index = (row * geometry.columns + column + step) % field.codes.length;
      const cell = geometry.cellAt(index % geometry.columns, Math.floor(index / geometry.columns));
      if (typeof field.face(cell) === 'number' && neighbours(cell, field).some(other => field.canOpen(other)))
        return this.#goTo(cell);
    }
    messages.say(words('noUnfinished'));
  }

  get #underMouse(): number | undefined {
    return this.#mouse?.movedLast && this.#mouse.at ? this.#context.grid.cellAtPoint(this.#mouse.at) : undefined;
  }

  #openingOf(cell: number): 'reveal' | 'chord' {
    return this.#context.shown.field.codes[cell] < 0 ? 'reveal' : 'chord';
  }

  #goTo(cell: number): void {
    this.#cursorMoved();
    this.#context.grid.focusCell(cell);
  }

  #cursorMoved(): void {
    if (this.#mouse) this.#mouse.movedLast = false;
  }

  #followMouse(surface: HTMLElement): void {
    for (const type of ['pointermove', 'pointerdown'] as const) {
      surface.addEventListener(type, ({ pointerType, clientX, clientY }) => {
        // A browser also reports a move when the board scrolls under a mouse that lies still.
        if (type === 'pointermove' && clientX === this.#mouse?.at?.[0] && clientY === this.#mouse.at[1]) return;
        this.#mouse = { at: [clientX, clientY], movedLast: pointerType === 'mouse' };
      });
    }
    surface.addEventListener('pointerleave', () => delete this.#mouse?.at);
    surface.addEventListener('keyup', ({ key }) => key === 'Tab' && this.#cursorMoved());
  }
}
