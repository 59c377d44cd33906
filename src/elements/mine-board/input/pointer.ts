import type { ReactiveController } from 'lit';
import { neighbours } from '../../../mines/rules/size.js';
import type { MineValues } from '../../../page/mine-board/options.js';
import { afterFirstRender, type Host } from '../../shared/host.js';
import type { MineGrid } from '../grid/mine-grid.js';
import type { Moves } from '../moves.js';
import type { MineGameView, ShownBoard } from '../shown-board.js';
import { MouseInput } from './mouse.js';
import type { Gesture, Press, Surface } from './press.js';
import { TouchInput } from './touch.js';

/** A click or menu event this soon after a press comes from that press. */
const ECHO_MS = 700;
const HOLD_BUZZ_MS = 15;

interface Needs {
  host: Host;
  options: { readonly values: MineValues };
  game: Pick<MineGameView, 'session' | 'replaced'>;
  shown: Pick<ShownBoard, 'field' | 'studying'>;
  grid: Pick<
    MineGrid,
    'surface' | 'cellOf' | 'cellAtPoint' | 'scrolledAt' | 'keepMounted' | 'showPressed' | 'showHold'
  >;
  moves: Pick<Moves, 'play'>;
}

/** Hands pointer events to the mouse or to touch, takes a screen reader's clicks, and plays the gestures that come of them. */
export class PointerController implements ReactiveController {
  #needs: Needs;
  #surface: Surface;
  #mouse: MouseInput;
  #touch: TouchInput;
  #buttons = 0;
  #pressedAt = -Infinity;

  constructor(needs: Needs) {
    const { host, options, game, shown, grid } = (this.#needs = needs);
    const cellUnder = (event: MouseEvent): number | undefined => grid.cellAtPoint(event.clientX, event.clientY);
    const surface = (this.#surface = {
      cellUnder,
      // A press on a preview is aimed before its cell is mounted.
      cellOf: event => grid.cellOf(event.target) ?? cellUnder(event),
      act: (gesture, cell) => this.#act(gesture, cell),
      redraw: () => host.requestUpdate(),
    } satisfies Surface);
    this.#mouse = new MouseInput(surface, options);
    this.#touch = new TouchInput({ surface, options, grid, isCovered: cell => shown.field.codes[cell] < 0 });
    game.replaced.listen(() => this.#cancel());
    afterFirstRender(host, () => this.#listenTo(grid.surface));
    host.addController(this);
  }

  hostUpdate(): void {
    this.#needs.grid.showPressed(this.#pressedCells());
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  get #press(): Press | undefined {
    return this.#mouse.press ?? this.#touch.press;
  }

  get #takesInput(): boolean {
    const { options, game, shown } = this.#needs;
    return !options.values.readOnly && !shown.studying && game.session.open;
  }

  #listenTo(surface: HTMLElement): void {
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
      surface.addEventListener(type, event => this.#onPointer(event));
    surface.addEventListener('pointerleave', () => this.#cancel());
    surface.addEventListener('pointercancel', () => {
      this.#mouse.cancel();
      this.#touch.onPan();
    });
    // The middle button would start autoscroll.
    surface.addEventListener('mousedown', event => event.button === 1 && event.preventDefault());
    surface.addEventListener('click', event => this.#onBareEvent(event, 'tap'));
    surface.addEventListener('contextmenu', event => {
      event.preventDefault();
      this.#onBareEvent(event, 'flag');
    });
  }

  #onPointer(event: PointerEvent): void {
    // A second mouse button comes as a move that names it. WebKit also names one that is merely held.
    const buttonChanged = event.type !== 'pointermove' || (event.button >= 0 && event.buttons !== this.#buttons);
    this.#buttons = event.buttons;
    if (!buttonChanged) return [this.#mouse, this.#touch].forEach(input => input.onMove(event));
    this.#pressedAt = event.timeStamp;
    if (event.pointerType === 'mouse' || event.button > 0) {
      this.#touch.cancel();
      this.#mouse.onButton(event);
    } else if (event.type === 'pointerdown') {
      this.#mouse.cancel();
      this.#touch.onDown(event);
    } else this.#touch.onUp(event);
  }

  /** A click or menu event with no press behind it comes from a screen reader, the menu key or a script. */
  #onBareEvent(event: MouseEvent, gesture: Gesture): void {
    const scripted = event.type === 'click' && !event.detail;
    const echo = this.#press || event.timeStamp - this.#pressedAt < ECHO_MS;
    const cell = this.#needs.grid.cellOf(event.target);
    if (cell !== undefined && (scripted || !echo)) this.#surface.act(gesture, cell);
  }

  #cancel(): void {
    this.#mouse.cancel();
    this.#touch.cancel();
  }

  #moveFor(gesture: Gesture, cell: number): 'reveal' | 'flag' | 'chord' {
    const { options, shown } = this.#needs;
    if (gesture === 'flag') return gesture;
    if (gesture === 'chord' || shown.field.codes[cell] >= 0) return 'chord';
    return (gesture === 'tap') === (options.values.tap === 'reveal') ? 'reveal' : 'flag';
  }

  #act(gesture: Gesture, cell: number): void {
    if (!this.#takesInput) return;
    if (gesture === 'hold') {
      navigator.vibrate?.(HOLD_BUZZ_MS);
      this.#needs.grid.showHold(cell);
    }
    void this.#needs.moves.play(this.#moveFor(gesture, cell), cell);
  }

  /** The cells that a release would open, if its flags allow. */
  #pressedCells(): number[] {
    const { field } = this.#needs.shown;
    const { cell = 0, aimed } = this.#press ?? {};
    const move = aimed && this.#takesInput && this.#moveFor(aimed, cell);
    const cells =
      move === 'reveal' ? [cell] : move === 'chord' && field.codes[cell] >= 0 ? neighbours(cell, field) : [];
    return cells.filter(each => field.canOpen(each));
  }
}
