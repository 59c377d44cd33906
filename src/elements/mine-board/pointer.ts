import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { MineOptions } from './options.js';

/** Movement up to this is a shaking hand, even across the edge of a cell. */
const JITTER_PX = 4;
/** Movement past this is a pan. */
const SLOP_PX = 10;
/** How long a drifting finger must rest to be holding, not panning slowly. */
const REST_MS = 200;
/** A click or menu event this soon after a press comes from that press. */
const ECHO_MS = 700;
const MOMENTUM_MS = 80;

/** What the player asks of a cell. What `tap` and `hold` do depends on the mode and on the cell. */
export type Gesture = 'tap' | 'hold' | 'flag' | 'chord';

export interface PointerHost {
  options(): MineOptions;
  cellOf(target: EventTarget | null): number | undefined;
  isCovered(cell: number): boolean;
  scrolledAt(): number;
  act(gesture: Gesture, cell: number): void;
}

interface Press {
  cell: number;
  x: number;
  y: number;
  /** Undefined once the press has acted or been called off. */
  gesture?: Gesture;
  /** The pointer is over another cell. */
  away?: boolean;
}

/** Turns mouse buttons, touches and a screen reader's clicks into gestures. */
export class PointerController implements ReactiveController {
  /** The cells that fingers went down on. A touch goes silent if its element leaves the DOM. */
  readonly touched = new Set<number>();
  #element: ReactiveControllerHost;
  #host: PointerHost;
  #root!: DocumentOrShadowRoot;
  #press?: Press;
  #holdTimer?: number;
  #holdDueAt = 0;
  #pointerAt = -Infinity;
  #buttons = 0;
  #panned = false;

  constructor(element: ReactiveControllerHost, host: PointerHost) {
    this.#element = element;
    this.#host = host;
    element.addController(this);
  }

  hostDisconnected(): void {
    this.cancel();
  }

  /** The press to draw. */
  get pressed(): Press | undefined {
    return this.#press?.gesture && !this.#press.away ? this.#press : undefined;
  }

  attach(scroller: HTMLElement): void {
    this.#root = scroller.getRootNode() as ShadowRoot;
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      scroller.addEventListener(type, event => {
        // A second mouse button comes as a move that names it. WebKit also names one that is merely held.
        const buttonChanged = type !== 'pointermove' || (event.button >= 0 && event.buttons !== this.#buttons);
        this.#buttons = event.buttons;
        if (buttonChanged) this.#pointerAt = event.timeStamp;
        const isMouse = event.pointerType === 'mouse' || event.button > 0;
        if (!buttonChanged) this.#track(event);
        else if (isMouse) this.#onButton(event);
        else if (type === 'pointerdown') this.#onTouchStart(event);
        else this.#release(event);
      });
    }
    scroller.addEventListener('pointerleave', () => this.cancel());
    scroller.addEventListener('pointercancel', () => {
      this.#panned = true;
      this.cancel();
    });
    // The middle button would start autoscroll.
    scroller.addEventListener('mousedown', event => event.button === 1 && event.preventDefault());
    scroller.addEventListener('click', event => this.#onBareEvent(event, 'tap'));
    scroller.addEventListener('contextmenu', event => {
      event.preventDefault();
      this.#onBareEvent(event, 'flag');
    });
  }

  cancel(): void {
    clearTimeout(this.#holdTimer);
    if (this.#press) this.#element.requestUpdate();
    this.#press = undefined;
  }

  #onButton(event: PointerEvent): void {
    const down = event.buttons & [1, 4, 2][event.button];
    if (!down) return this.#release(event);
    const { revealButton, flagButton } = this.#host.options();
    const alone = event.buttons === down;
    if (!alone && !this.#press) return;
    const spent = !alone && !this.#press!.gesture;
    const byButton =
      event.button === revealButton
        ? 'tap'
        : event.button === flagButton
          ? 'flag'
          : event.button === 1
            ? 'chord'
            : undefined;
    this.#begin(event, spent ? undefined : alone ? byButton : 'chord');
    // A Mac takes Ctrl+click for a secondary click, and may never report its release.
    if (alone && event.button === 0 && event.ctrlKey) this.#act('flag');
  }

  #onTouchStart(event: PointerEvent): void {
    if (event.isPrimary) this.touched.clear();
    const stopsMomentum = this.#panned && event.timeStamp - this.#host.scrolledAt() < MOMENTUM_MS;
    this.#panned = false;
    const press = this.#begin(event, event.isPrimary && !stopsMomentum ? 'tap' : undefined);
    if (!press) return;
    this.touched.add(press.cell);
    this.#holdDueAt = event.timeStamp + this.#host.options().holdMs;
    if (press.gesture && this.#host.isCovered(press.cell)) this.#holdIn(this.#host.options().holdMs);
  }

  #begin(event: PointerEvent, gesture?: Gesture): Press | undefined {
    this.cancel();
    // A press on a sketch is aimed before its cell is mounted.
    const cell = this.#host.cellOf(event.target) ?? this.#cellUnder(event);
    if (cell !== undefined) this.#press = { cell, gesture, x: event.clientX, y: event.clientY };
    this.#element.requestUpdate();
    return this.#press;
  }

  #cellUnder(event: PointerEvent): number | undefined {
    return this.#host.cellOf(this.#root.elementFromPoint(event.clientX, event.clientY));
  }

  #holdIn(delayMs: number): void {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = window.setTimeout(() => this.#act('hold'), delayMs);
  }

  #track(event: PointerEvent): void {
    const press = this.#press;
    if (!press?.gesture) return;
    const distance = Math.max(Math.abs(event.clientX - press.x), Math.abs(event.clientY - press.y));
    const drifted = distance > JITTER_PX;
    const away = drifted && this.#cellUnder(event) !== press.cell;
    if (away !== Boolean(press.away)) this.#element.requestUpdate();
    press.away = away;
    if (event.pointerType === 'mouse' || !drifted) return;
    if (away || distance > SLOP_PX) this.cancel();
    else if (event.type === 'pointerup' && event.timeStamp > this.#holdDueAt) this.cancel();
    else if (this.#host.isCovered(press.cell)) this.#holdIn(Math.max(REST_MS, this.#holdDueAt - event.timeStamp));
  }

  #release(event: PointerEvent): void {
    this.#track(event);
    const gesture = this.pressed?.gesture;
    if (gesture) this.#act(gesture);
    if (!event.buttons) this.cancel();
    else if (this.#press) this.#press.gesture = undefined;
  }

  #act(gesture: Gesture): void {
    const press = this.#press;
    if (!press) return;
    press.gesture = undefined;
    this.#element.requestUpdate();
    this.#host.act(gesture, press.cell);
  }

  /** A click or menu event with no press behind it comes from a screen reader, the menu key or a script. */
  #onBareEvent(event: MouseEvent, gesture: Gesture): void {
    const scripted = event.type === 'click' && !event.detail;
    const echo = this.#press || event.timeStamp - this.#pointerAt < ECHO_MS;
    const cell = this.#host.cellOf(event.target);
    if (cell !== undefined && (scripted || !echo)) this.#host.act(gesture, cell);
  }
}
