import { refuse } from '../../../core/checks.js';
import { MINE_OPTIONS, type MineValues } from '../../../page/mine-board/options.js';
import type { Attempt } from '../../shared/options.js';
import { Press, type Gesture, type Surface } from './press.js';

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
  return { revealButton: MINE_OPTIONS.revealButton.usual, flagButton: MINE_OPTIONS.flagButton.usual };
}

/** A button acts when it is released on the cell where it was pressed. Two buttons together chord. */
export class MouseInput {
  #surface: Surface;
  #options: { readonly values: Buttons };
  #press?: Press;

  constructor(surface: Surface, options: { readonly values: Buttons }) {
    this.#surface = surface;
    this.#options = options;
  }

  get press(): Press | undefined {
    return this.#press;
  }

  /** A button went down or up. */
  onButton(event: PointerEvent): void {
    if (isControlClick(event) && this.#press?.spent !== false) return this.#actAtOnce(event);
    const down = event.buttons & BITS[event.button];
    if (!down) return this.#release(event);
    const alone = event.buttons === down;
    if (!alone && !this.#press) return;
    this.#begin(event, alone ? this.#gestureOf(event.button) : this.#press!.spent ? undefined : 'chord');
  }

  onMove(event: PointerEvent): void {
    this.#press?.follow(event);
  }

  cancel(): void {
    this.#press?.finish();
    this.#press = undefined;
  }

  #gestureOf(button: number): Gesture | undefined {
    const { revealButton, flagButton } = this.#options.values;
    return button === revealButton ? 'tap' : button === flagButton ? 'other' : button === MIDDLE ? 'chord' : undefined;
  }

  #begin(event: PointerEvent, gesture: Gesture | undefined): void {
    const cell = this.#surface.cellOf(event);
    this.cancel();
    this.#press = cell === undefined ? undefined : new Press(this.#surface, cell, event, gesture);
  }

  /** A Mac may never report the release of a Ctrl+click. */
  #actAtOnce(event: PointerEvent): void {
    this.#begin(event, 'other');
    this.#press?.finish('other');
  }

  #release(event: PointerEvent): void {
    const press = this.#press;
    if (!event.buttons) this.#press = undefined;
    press?.follow(event);
    press?.finish(press.aimed);
  }
}
