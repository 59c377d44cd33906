import { MAX_PITCH, MIN_PITCH } from '../../../page/mine-board/options.js';
import { afterFirstRender } from '../../shared/host.js';
import { clamp, type Point } from '../grid/geometry.js';
import type { MineContext } from '../context.js';

/** Two fingers that move less than this are two taps. */
const PINCH_PX = 12;

const allowedPitch = (wanted: number): number => clamp(Math.round(wanted), MIN_PITCH, MAX_PITCH);

/** Zooms by command, by pinch, and by Ctrl+wheel, which is also how a trackpad reports a pinch. */
export class ZoomController {
  #context: MineContext;
  /** Two fingers as they went down, and whether they have moved since. */
  #pinch?: { spread: number; middle: Point; pitch: number; point: Point; moving: boolean };
  #wheelPitch = 0;

  constructor(context: MineContext) {
    this.#context = context;
    afterFirstRender(context.host, () => {
      const { surface } = context.grid;
      // Touch events, since the browser cancels its pointers as soon as it takes two fingers for a scroll.
      for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
        surface.addEventListener(type, event => this.#onTouch(event), { passive: false });
      surface.addEventListener('wheel', event => this.#onWheel(event), { passive: false });
    });
  }

  /** Whether the board needs its zoom buttons. */
  get offered(): boolean {
    return !this.#context.grid.roomy || this.#context.options.values.zoom !== 'auto';
  }

  /** Whether the board pans, or has been zoomed. */
  get canFit(): boolean {
    return !this.#context.grid.isWhole || this.#context.options.values.zoom !== 'auto';
  }

  canZoomBy(factor: number): boolean {
    const { pitch } = this.#context.grid;
    return factor > 1 ? pitch < MAX_PITCH : pitch > MIN_PITCH;
  }

  /** Goes from a view of the whole board to cells that can be played. */
  closeInOn(cell: number): void {
    this.#context.grid.bringIntoViewSoon(cell);
    this.#context.options.change({ zoom: 'auto' });
  }

  zoomBy(factor: number): void {
    this.#context.options.change({ zoom: allowedPitch(this.#context.grid.pitch * factor) });
  }

  toggleFit(): void {
    const { options, grid } = this.#context;
    options.change({ zoom: options.values.zoom === 'fit' || grid.roomy ? 'auto' : 'fit' });
  }

  #zoomTo(wanted: number, point: Point, screen: Point): void {
    const zoom = allowedPitch(wanted);
    this.#context.grid.zoomAround(zoom, point, screen);
    this.#context.options.change({ zoom });
  }

  #onTouch(event: TouchEvent): void {
    const { grid } = this.#context;
    const [a, b] = [...event.touches].filter(touch => grid.surface.contains(touch.target as Node));
    const pinch = this.#pinch;
    if (!b) {
      if (pinch?.moving) grid.endZoom();
      this.#pinch = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const middle: Point = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    if (!pinch || event.type !== 'touchmove') {
      this.#pinch = { spread, middle, pitch: grid.pitch, point: grid.pointAt(middle), moving: false };
      return;
    }
    const travel = Math.hypot(middle[0] - pinch.middle[0], middle[1] - pinch.middle[1]);
    pinch.moving ||= Math.max(Math.abs(spread - pinch.spread), travel) >= PINCH_PX;
    if (!pinch.moving) return;
    this.#context.pointer.spendTouches();
    this.#zoomTo((pinch.pitch * spread) / pinch.spread, pinch.point, middle);
  }

  #onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    const { grid } = this.#context;
    event.preventDefault();
    // A trackpad's steps are too small to change a whole pixel each, so the fraction is kept.
    if (Math.round(this.#wheelPitch) !== grid.pitch) this.#wheelPitch = grid.pitch;
    this.#wheelPitch *= Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 100, 0.2));
    const screen: Point = [event.clientX, event.clientY];
    this.#zoomTo(this.#wheelPitch, grid.pointAt(screen), screen);
    grid.endZoom();
  }
}
