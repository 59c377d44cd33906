import { refuse } from '../../../core/checks.js';
import { MINE_OPTIONS, type MineValues } from '../../../page/mine-board/options.js';
import type { Attempt } from '../../shared/options.js';
import type { Aim, Gesture, Surface } from './press.js';

type Buttons = Pick<MineValues, 'revealButton' | 'flagButton'>;

const MIDDLE = 1;
/** Each button's bit in `MouseEvent.buttons`, whose order is not that of `button`. */
const BITS = [1, 4, 2];

/**
 * A Mac takes Ctrl with the left button for a secondary click. Firefox there names the right button while only the left
 * is held, and so reports a `pointermove` in place of the `pointerdown`.
 */
const isControlClick = ({ ctrlKey, buttons, button, type }: PointerEvent): boolean =>
  ctrlKey && buttons === 1 && (button === 0 || button === 2) && type !== 'pointerup';

/** Where both uses are given one button, each gets its usual one. */
export function reconcileButtons({ revealButton, flagButton }: Buttons, attempt: Attempt): Partial<Buttons> {
  if (revealButton !== flagButton) return {};
  attempt(() => refuse(`reveal-button and flag-button must differ (0, 1 or 2), but both are ${flagButton}.`));
  return { revealButton: MINE_OPTIONS.revealButton.defaultValue, flagButton: MINE_OPTIONS.flagButton.defaultValue };
}

/**
 * The mouse as Windows Minesweeper and Arbiter have it. The flag button flags as it goes down. Any other press follows
 * the pointer, and acts on the cell where it is released. Two buttons together chord, when the first of them comes up.
 */
export class MouseInput {
  #surface: Surface;
  #options: { readonly values: Buttons };
  /** Whether a press that began on the board is still held. */
  #held = false;
  /** What a release would do, unless the press has acted already. */
  #gesture?: Gesture;
  #cell?: number;

  constructor(surface: Surface, options: { readonly values: Buttons }) {
    this.#surface = surface;
    this.#options = options;
  }

  get press(): Aim | undefined {
    return this.#held
      ? { cell: this.#cell ?? 0, aimed: this.#cell === undefined ? undefined : this.#gesture }
      : undefined;
  }

  /** A button went down or up. */
  onButton(event: PointerEvent): void {
    const down = event.buttons & BITS[event.button];
    const cell = (this.#cell = this.#surface.cellOf(event));
    this.#surface.redraw();
    // A Mac may never report the release of a Ctrl+click.
    if (isControlClick(event) && !this.#gesture) return this.#actAtOnce('other');
    if (!down) return this.#release(event);
    if (event.buttons !== down) return void (this.#gesture = this.#held ? 'chord' : undefined);
    this.#held = cell !== undefined;
    this.#gesture = this.#held ? this.#gestureOf(event.button) : undefined;
    if (this.#gesture === 'other' && this.#surface.flags('other', cell!)) this.#actAtOnce('other');
  }

  onMove(event: PointerEvent): void {
    // The button came up off the board.
    if (!event.buttons) this.cancel();
    else if (this.#held) this.#aimAt(this.#surface.cellOf(event));
  }

  /** The press goes on if the pointer comes back. */
  onLeave(): void {
    if (this.#held) this.#aimAt(undefined);
  }

  cancel(): void {
    if (this.#held) this.#surface.redraw();
    this.#held = false;
    this.#gesture = undefined;
  }

  #gestureOf(button: number): Gesture | undefined {
    const { revealButton, flagButton } = this.#options.values;
    return button === revealButton ? 'tap' : button === flagButton ? 'other' : button === MIDDLE ? 'chord' : undefined;
  }

  #aimAt(cell: number | undefined): void {
    if (cell !== this.#cell) this.#surface.redraw();
    this.#cell = cell;
  }

  #actAtOnce(gesture: Gesture | undefined): void {
    this.#gesture = undefined;
    if (gesture && this.#cell !== undefined) this.#surface.act(gesture, this.#cell);
  }

  #release({ buttons }: PointerEvent): void {
    this.#held &&= buttons !== 0;
    // A flag is set only as the button goes down, so a press that began on a number sets none.
    const flags = this.#gesture === 'other' && this.#cell !== undefined && this.#surface.flags('other', this.#cell);
    this.#actAtOnce(flags ? undefined : this.#gesture);
  }
}
