import { JITTER_PX, Press, type Surface } from './press.js';

/** Movement past this is a pan. */
const SLOP_PX = 10;
/** How long a drifting finger must rest to be holding, not panning slowly. */
const REST_MS = 200;
const MOMENTUM_MS = 80;

interface Needs {
  surface: Surface;
  options: { readonly values: { holdMs: number } };
  grid: { readonly scrolledAt: number; keepMounted(cells: number[]): void };
  isCovered(cell: number): boolean;
}

/** Tells a finger's or a pen's tap from a hold and from a pan. */
export class TouchInput {
  #needs: Needs;
  #press?: Press;
  #touched: number[] = [];
  #holdTimer?: number;
  #holdDueAt = 0;
  #panned = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get press(): Press | undefined {
    return this.#press;
  }

  onDown(event: PointerEvent): void {
    const { surface, options, grid, isCovered } = this.#needs;
    const stopsMomentum = this.#panned && event.timeStamp - grid.scrolledAt < MOMENTUM_MS;
    this.#panned = false;
    this.cancel();
    const cell = surface.cellOf(event);
    if (cell === undefined) return;
    // A touch goes silent if its element leaves the DOM.
    grid.keepMounted((this.#touched = [...(event.isPrimary ? [] : this.#touched), cell]));
    this.#press = new Press(surface, cell, event, event.isPrimary && !stopsMomentum ? 'tap' : undefined);
    this.#holdDueAt = event.timeStamp + options.values.holdMs;
    if (isCovered(cell)) this.#holdIn(options.values.holdMs);
  }

  onMove(event: PointerEvent): void {
    const press = this.#press;
    if (!press || press.spent) return;
    const distance = press.follow(event);
    if (distance <= JITTER_PX) return;
    const liftedLate = event.type === 'pointerup' && event.timeStamp > this.#holdDueAt;
    if (!press.aimed || distance > SLOP_PX || liftedLate) this.cancel();
    else if (this.#needs.isCovered(press.cell)) this.#holdIn(Math.max(REST_MS, this.#holdDueAt - event.timeStamp));
  }

  onUp(event: PointerEvent): void {
    this.onMove(event);
    this.#press?.finish(this.#press.aimed);
    this.cancel();
  }

  /** The browser has taken the finger for a pan. */
  onPan(): void {
    this.#panned = true;
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.#holdTimer);
    this.#press?.finish();
    this.#press = undefined;
  }

  #holdIn(delayMs: number): void {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = window.setTimeout(() => this.#press?.finish('hold'), delayMs);
  }
}
