import type { MineContext } from '../context.js';
import { JITTER_PX, Press, type Surface } from './press.js';

/** On a board that pans, movement past this is a pan. */
const SLOP_PX = 10;
/** How long a drifting finger must rest to be holding, not panning slowly. */
const REST_MS = 200;
const MOMENTUM_MS = 80;

interface TouchTarget {
  surface: Surface;
  options: MineContext['options'];
  grid: MineContext['grid'];
  /** What a hold on a cell would do, if anything. */
  holdOn(cell: number): 'flag' | 'reveal' | undefined;
  /** Lets the player feel and see that a hold has taken. */
  signalHold(cell: number): void;
}

interface Finger {
  press: Press;
  holdDueAt: number;
  /** Another finger has been down with it, so it can only be a quick tap or part of a pinch. */
  accompanied: boolean;
}

/** Tells a finger's or a pen's tap from a hold and from a pan. Two thumbs may overlap, and are two taps. */
export class TouchInput {
  #target: TouchTarget;
  #fingers = new Map<number, Finger>();
  #holdTimer?: number;
  #panned = false;
  /** A tap that the browser took for a pan, though the board does not pan, and where the board was when it began. */
  #rolling?: { cell: number; top: number; until: number };
  #topAtPress = 0;

  constructor(target: TouchTarget) {
    this.#target = target;
  }

  get presses(): Press[] {
    return Array.from(this.#fingers.values(), finger => finger.press);
  }

  onDown(event: PointerEvent): void {
    const { surface, options, grid } = this.#target;
    const stopsMomentum = this.#panned && event.timeStamp - grid.scrolledAt < MOMENTUM_MS;
    this.#panned = false;
    this.#rolling = undefined;
    this.#topAtPress = grid.surface.getBoundingClientRect().top;
    if (event.isPrimary) this.cancel();
    clearTimeout(this.#holdTimer);
    const others = [...this.#fingers.values()];
    for (const other of others) other.accompanied = true;
    const cell = surface.cellOf(event);
    if (cell === undefined) return;
    const press = new Press(surface, cell, event, stopsMomentum ? undefined : 'tap');
    const finger = { press, holdDueAt: event.timeStamp + options.values.holdMs, accompanied: others.length > 0 };
    this.#fingers.set(event.pointerId, finger);
    // A touch goes silent if its element leaves the DOM.
    grid.keepMounted(this.presses.map(each => each.cell));
    this.#holdIn(finger, options.values.holdMs);
  }

  onMove(event: PointerEvent): void {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger || finger.press.spent) return;
    const distance = finger.press.follow(event);
    if (distance > SLOP_PX && (this.#target.grid.pans || finger.accompanied)) this.spendAll();
    else if (!finger.press.aimed) finger.press.finish();
    else if (distance > JITTER_PX && finger.press.aimed === 'tap') {
      if (event.type === 'pointerup' && event.timeStamp > finger.holdDueAt) finger.press.finish();
      else this.#holdIn(finger, Math.max(REST_MS, finger.holdDueAt - event.timeStamp));
    }
  }

  onUp(event: PointerEvent): void {
    this.onMove(event);
    const finger = this.#fingers.get(event.pointerId);
    this.#fingers.delete(event.pointerId);
    clearTimeout(this.#holdTimer);
    const rested = finger?.accompanied && event.timeStamp > finger.holdDueAt;
    finger?.press.finish(rested ? undefined : finger.press.aimed);
  }

  /** A pen can leave the board without being lifted. */
  onLeave({ pointerId }: PointerEvent): void {
    this.#fingers.get(pointerId)?.press.finish();
    this.#fingers.delete(pointerId);
  }

  /** The browser has taken the fingers for a pan. */
  onPan(): void {
    const [finger] = this.#fingers.values();
    const mayBeTap = finger?.press.aimed === 'tap' && !finger.accompanied && !this.#target.grid.pans;
    this.#panned = true;
    this.cancel();
    if (mayBeTap) this.#rolling = { cell: finger.press.cell, top: this.#topAtPress, until: finger.holdDueAt + REST_MS };
  }

  /** A thumb that rolled, moved no page and stayed on its cell has tapped it. */
  onTouchEnd({ changedTouches: [touch], timeStamp }: TouchEvent): void {
    const { surface, grid } = this.#target;
    const rolling = this.#rolling;
    this.#rolling = undefined;
    if (!rolling || timeStamp > rolling.until || rolling.top !== grid.surface.getBoundingClientRect().top) return;
    if (surface.cellUnder(touch) === rolling.cell) surface.act('tap', rolling.cell);
  }

  /** No finger that is down will make a move. */
  spendAll(): void {
    clearTimeout(this.#holdTimer);
    for (const press of this.presses) press.finish();
  }

  cancel(): void {
    this.spendAll();
    this.#fingers.clear();
    this.#rolling = undefined;
  }

  /** A flag can be taken back, so it is set at once. A dig cannot, so it waits in case the finger goes on to pan. */
  #holdIn({ press, accompanied }: Finger, delayMs: number): void {
    const { holdOn, signalHold } = this.#target;
    clearTimeout(this.#holdTimer);
    if (accompanied) return;
    this.#holdTimer = window.setTimeout(() => {
      const move = press.aimed && holdOn(press.cell);
      if (move) signalHold(press.cell);
      if (move === 'flag') press.finish('hold');
      if (move === 'reveal') press.become('hold');
    }, delayMs);
  }
}
