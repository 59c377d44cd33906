import type { ReactiveController } from 'lit';
import type { MineContext } from '../context.js';
import type { Point } from '../grid/geometry.js';

/** A fast drag is followed in steps of this many pixels, so that it skips no cell. */
const STEP_PX = 5;

/** Has a drag act as a tap on each cell that it crosses, while there is a brush. */
export class Painting implements ReactiveController {
  #context: MineContext;
  /** The cells that the drag has crossed, and where it is. */
  #stroke?: { cells: Set<number | undefined>; at: Point };

  constructor(context: MineContext) {
    this.#context = context;
    const { surface } = context.grid;
    surface.addEventListener('pointerdown', ({ isPrimary, button, clientX, clientY }) => {
      // A second finger makes it a pinch.
      this.#stroke = isPrimary && !button ? { cells: new Set(), at: [clientX, clientY] } : undefined;
    });
    surface.addEventListener('pointermove', event => this.#follow(event));
  }

  hostUpdated(): void {
    this.#context.grid.surface.style.touchAction = this.#isOn ? 'none' : '';
  }

  get #isOn(): boolean {
    const { options, shown, hints, actions, grid } = this.#context;
    return (
      Boolean(options.values.brush) && shown.editing && !hints.takesCells && !actions.isDrafting && !grid.isOverview
    );
  }

  #follow({ buttons, clientX, clientY }: PointerEvent): void {
    const { grid, actions, pointer } = this.#context;
    if (buttons !== 1) this.#stroke = undefined;
    if (!this.#stroke || !this.#isOn) return;
    const { cells, at } = this.#stroke;
    // Within its first cell it may still be a tap or a hold.
    if (!cells.size && grid.cellAtPoint(at) === grid.cellAtPoint([clientX, clientY])) return;
    pointer.cancel();
    const [across, down] = [clientX - at[0], clientY - at[1]];
    const steps = Math.ceil(Math.hypot(across, down) / STEP_PX) || 1;
    for (let step = 0; step <= steps; step++) {
      const cell = grid.cellAtPoint([at[0] + (across * step) / steps, at[1] + (down * step) / steps]);
      if (cell !== undefined && !cells.has(cell)) actions.play('reveal', cell);
      cells.add(cell);
    }
    this.#stroke.at = [clientX, clientY];
  }
}
