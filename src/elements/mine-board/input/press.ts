/** Movement up to this is a shaking hand, even across the edge of a cell. */
export const JITTER_PX = 4;

/** What the player asks of a cell. `tap` does what the mode says; `hold`, and the mouse's `other` button, do the opposite. */
export type Gesture = 'tap' | 'hold' | 'other' | 'flag' | 'chord';

/** The board as a mouse or a finger meets it. */
export interface Surface {
  cellOf(event: MouseEvent): number | undefined;
  /** The cell at the pointer now. A touch's own target stays the cell that it began on. */
  cellUnder(point: Pick<MouseEvent, 'clientX' | 'clientY'>): number | undefined;
  /** Whether the gesture would set or clear a flag there. */
  flags(gesture: Gesture, cell: number): boolean;
  act(gesture: Gesture, cell: number): void;
  /** A press began, ended or left its cell. */
  redraw(): void;
}

/** A held button or finger: its cell, and what a release would do now. */
export interface Aim {
  readonly cell: number;
  readonly aimed: Gesture | undefined;
}

/** A finger that went down on a cell. It acts at most once. */
export class Press implements Aim {
  readonly cell: number;
  #surface: Surface;
  #origin: { clientX: number; clientY: number };
  #gesture?: Gesture;
  #away = false;

  /** Without a gesture it is spent from the start. */
  constructor(surface: Surface, cell: number, event: MouseEvent, gesture: Gesture | undefined) {
    this.#surface = surface;
    this.cell = cell;
    this.#origin = event;
    this.#gesture = gesture;
    surface.redraw();
  }

  get spent(): boolean {
    return this.#gesture === undefined;
  }

  get aimed(): Gesture | undefined {
    return this.#away ? undefined : this.#gesture;
  }

  /** Follows the pointer, and gives how far it is from where it went down. */
  follow(event: MouseEvent): number {
    const distance = Math.max(
      Math.abs(event.clientX - this.#origin.clientX),
      Math.abs(event.clientY - this.#origin.clientY),
    );
    const away = !this.spent && distance > JITTER_PX && this.#surface.cellUnder(event) !== this.cell;
    if (away !== this.#away) this.#surface.redraw();
    this.#away = away;
    return distance;
  }

  become(gesture: Gesture): void {
    this.#gesture = gesture;
    this.#surface.redraw();
  }

  /** Spends it, on `gesture` if there is one. */
  finish(gesture?: Gesture): void {
    if (this.spent) return;
    this.#gesture = undefined;
    this.#surface.redraw();
    if (gesture) this.#surface.act(gesture, this.cell);
  }
}
