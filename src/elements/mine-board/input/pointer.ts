import type { ReactiveController } from 'lit';
import { HIDDEN } from '../../../mines/rules/position.js';
import { neighbours } from '../../../mines/rules/size.js';
import { afterFirstRender } from '../../shared/host.js';
import type { MoveName } from '../moves.js';
import { MouseInput } from './mouse.js';
import type { Aim, Gesture, Surface } from './press.js';
import { TouchInput } from './touch.js';
import { isQuestion } from '../assist/asking.js';
import type { MineContext } from '../context.js';

/** A click or menu event this soon after a press comes from that press. */
const ECHO_MS = 700;
const HOLD_BUZZ_MS = 15;

/** Hands pointer events to the mouse or to touch, takes a screen reader's clicks, and plays the gestures that come of them. */
export class PointerController implements ReactiveController {
  #context: MineContext;
  #mouse: MouseInput;
  #touch: TouchInput;
  #buttons = 0;
  #pressedAt = -Infinity;
  /** When a press that a browser may answer with a menu event last began or ended. */
  #menuPressAt = -Infinity;

  constructor(context: MineContext) {
    const { host, options, grid } = (this.#context = context);
    const surface: Surface = {
      cellUnder: ({ clientX, clientY }) => grid.cellAtPoint([clientX, clientY]),
      cellOf: ({ clientX, clientY, target }) => grid.cellAtPoint([clientX, clientY], target),
      flags: (gesture, cell) => context.shown.field.codes[cell] < 0 && this.#moveOf(gesture, cell) === 'flag',
      act: (gesture, cell) => this.#act(gesture, cell),
      redraw: () => host.requestUpdate(),
    };
    this.#mouse = new MouseInput(surface, options);
    this.#touch = new TouchInput({
      ...{ surface, options, grid },
      holdOn: cell => {
        const move = this.#moveOf('hold', cell);
        if (move === 'chord' && options.values.tapChords === 'off') return 'reveal';
        return move === 'flag' || move === 'reveal' ? move : undefined;
      },
      signalHold: cell => {
        navigator.vibrate?.(HOLD_BUZZ_MS);
        grid.showHold(cell);
      },
    });
    afterFirstRender(host, () => this.#listenTo(grid.surface));
    host.addController(this);
  }

  /** The fingers that are down have become a pinch, and will play nothing. */
  spendTouches(): void {
    this.#touch.spendAll();
  }

  hostUpdate(): void {
    const finger = this.#touch.presses.findLast(({ cell, aimed }) => aimed && this.#moveOf(aimed, cell));
    this.#context.grid.showPressed(
      this.#presses.flatMap(press => this.#cellsUnder(press)),
      finger?.cell,
    );
  }

  hostDisconnected(): void {
    this.cancel();
  }

  get #presses(): Aim[] {
    return this.#mouse.press ? [this.#mouse.press] : this.#touch.presses;
  }

  #listenTo(surface: HTMLElement): void {
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
      surface.addEventListener(type, event => this.#onPointer(event));
    surface.addEventListener('pointerleave', event =>
      event.pointerType === 'mouse' ? this.#onMouseLeave() : this.#touch.onLeave(event),
    );
    surface.addEventListener('pointercancel', () => {
      this.#mouse.cancel();
      this.#touch.onPan();
    });
    surface.addEventListener('touchend', event => this.#touch.onTouchEnd(event));
    // The middle button would start autoscroll.
    surface.addEventListener('mousedown', event => event.button === 1 && event.preventDefault());
    // Only iOS has this property. There a tap and then a hold raises the magnifier, unless the tap's end is cancelled.
    if (CSS.supports('-webkit-touch-callout', 'none'))
      surface.addEventListener('touchend', event => event.cancelable && event.preventDefault());
    surface.addEventListener('click', event => this.#onClick(event));
    surface.addEventListener('contextmenu', event => this.#onMenu(event));
  }

  /** A release off the board is not heard here, so it is the next press anywhere that ends this one. */
  #onMouseLeave(): void {
    this.#mouse.onLeave();
    if (this.#mouse.press) this.#context.host.ownerDocument.addEventListener('pointerdown', this.#endMousePress, true);
  }

  #endMousePress = (): void => {
    this.#context.host.ownerDocument.removeEventListener('pointerdown', this.#endMousePress, true);
    this.#mouse.cancel();
  };

  #onPointer(event: PointerEvent): void {
    // A second mouse button comes as a move that names it. WebKit also names one that is merely held.
    const buttonChanged = event.type !== 'pointermove' || (event.button >= 0 && event.buttons !== this.#buttons);
    this.#buttons = event.buttons;
    if (!buttonChanged) return [this.#mouse, this.#touch].forEach(input => input.onMove(event));
    this.#pressedAt = event.timeStamp;
    const isOfPress = event.type !== 'pointerup' || this.#presses.length > 0;
    if (isOfPress && (event.pointerType !== 'mouse' || event.button === 2 || event.ctrlKey))
      this.#menuPressAt = event.timeStamp;
    if (event.pointerType === 'mouse' || event.button > 0) {
      this.#touch.cancel();
      this.#mouse.onButton(event);
    } else if (event.type === 'pointerdown') {
      this.#mouse.cancel();
      this.#touch.onDown(event);
    } else this.#touch.onUp(event);
  }

  /** A click with no press behind it comes from a screen reader or a script. */
  #onClick(event: MouseEvent): void {
    if (!event.detail || !this.#follows(this.#pressedAt, event)) this.#actOnTarget(event, 'tap');
  }

  /** A menu event with no press behind it comes from the menu key, a screen reader, or a Ctrl+click that was not reported. */
  #onMenu(event: MouseEvent): void {
    event.preventDefault();
    if (!this.#follows(this.#menuPressAt, event)) this.#actOnTarget(event, event.ctrlKey ? 'other' : 'flag');
  }

  #follows(pressAt: number, event: Event): boolean {
    return this.#presses.length > 0 || event.timeStamp - pressAt < ECHO_MS;
  }

  #actOnTarget({ target }: Event, gesture: Gesture): void {
    const cell = this.#context.grid.cellOf(target);
    if (cell !== undefined) this.#act(gesture, cell);
  }

  cancel(): void {
    this.#endMousePress();
    this.#touch.cancel();
  }

  #moveFor(gesture: Gesture, cell: number): MoveName {
    const { options, shown, actions } = this.#context;
    if (gesture === 'flag' || gesture === 'chord') return gesture;
    if (shown.field.codes[cell] >= 0) return gesture === 'other' ? 'flag' : 'chord';
    return (gesture === 'tap') === (options.values.tap === 'reveal' || actions.isDrafting) ? 'reveal' : 'flag';
  }

  /** What a gesture comes to now, if anything. */
  #moveOf(gesture: Gesture, cell: number): MoveName | 'ask' | 'zoom' | undefined {
    if (this.#context.grid.isOverview) return 'zoom';
    const move = this.#moveFor(gesture, cell);
    const { puzzle, options, shown } = this.#context;
    const isBarred = gesture === 'tap' && options.values.tapChords === 'off' && !shown.studying;
    if (move === 'chord' && (isBarred || puzzle?.reach.isLooking)) return undefined;
    return isQuestion(this.#context, cell, move === 'reveal')
      ? 'ask'
      : this.#context.actions.takesMoves
        ? move
        : undefined;
  }

  #act(gesture: Gesture, cell: number): void {
    const move = this.#moveOf(gesture, cell);
    if (move === 'ask') this.#context.actions.ask(this.#moveFor(gesture, cell), cell);
    else if (move === 'zoom') this.#context.zoom.closeInOn(cell);
    else if (move) this.#context.actions.play(move, cell);
  }

  /** The cells that a release would open, if its flags allow. */
  #cellsUnder({ cell, aimed }: Aim): number[] {
    const { field } = this.#context.shown;
    const move =
      aimed && !this.#context.actions.isDrafting && field.codes[cell] !== HIDDEN && this.#moveOf(aimed, cell);
    const cells =
      move === 'reveal' ? [cell] : move === 'chord' && field.codes[cell] >= 0 ? neighbours(cell, field) : [];
    return cells.filter(each => field.canOpen(each));
  }
}
