import type { ReactiveController } from 'lit';
import { neighbours } from '../../../mines/rules/size.js';
import type { MineContext } from '../context.js';

const [COUNTING, COUNTED] = [{ part: 'counting' }, { part: 'counted' }];

/** Shows the cells that a number counts, when it is touched, pointed at or at the cursor. */
export class Reach implements ReactiveController {
  #context: MineContext;
  #aimedAt?: number;
  #shown?: string;
  #isFirstTouch = false;

  constructor(context: MineContext) {
    const { host, grid } = (this.#context = context);
    host.addController(this);
    grid.surface.addEventListener('pointerdown', ({ pointerType, target }) => {
      this.#isFirstTouch = pointerType === 'touch' && grid.cellOf(target) !== this.#aimedAt;
    });
    for (const type of ['pointerdown', 'pointermove', 'focusin'])
      grid.surface.addEventListener(type, ({ target }) => this.#aimAt(grid.cellOf(target)));
    // A finger would hide the cells, so they stay lit once it has gone.
    grid.surface.addEventListener(
      'pointerleave',
      ({ pointerType }) => pointerType === 'mouse' && this.#aimAt(undefined),
    );
  }

  hostUpdate(): void {
    const { game, shown, hints, annotations, showsPuzzle } = this.#context;
    const [cell, { field }] = [this.#aimedAt, shown];
    const isLit =
      showsPuzzle && !hints.isOpen && cell !== undefined && field.codes[cell] >= 0 && field.face(cell) !== 'hidden';
    const key = isLit ? `${game.session.record.id} ${cell}` : undefined;
    if (key === this.#shown) return;
    this.#shown = key;
    const counted = isLit && neighbours(cell, field);
    annotations.set(
      'reach',
      counted ? other => (other === cell ? COUNTING : counted.includes(other) ? COUNTED : undefined) : undefined,
    );
  }

  /** A finger cannot point, so its first tap on a number only looks. The second chords. */
  get isLooking(): boolean {
    return this.#isFirstTouch && this.#context.showsPuzzle;
  }

  get isOnHidden(): boolean {
    return this.#aimedAt !== undefined && this.#context.shown.faceOf(this.#aimedAt) === 'hidden';
  }

  /** Another board is not the one that was touched. */
  forget(): void {
    this.#aimedAt = undefined;
  }

  #aimAt(cell: number | undefined): void {
    if (cell !== this.#aimedAt) this.#context.host.requestUpdate();
    this.#aimedAt = cell;
  }
}
