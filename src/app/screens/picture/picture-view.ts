import { html, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Box } from '../../../picture/pixels.js';
import { LightElement } from '../../ui/light-element.js';
import { strings } from '../../locales/index.js';

/** A press this near a corner, in pixels of the screen, takes hold of it. */
const REACH_PX = 28;
const STEPS: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

type Point = { x: number; y: number };

const between = (a: Point, b: Point): Box => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

/** In such an order that each is opposite the one as far from the other end. */
const cornersOf = ({ x, y, width, height }: Box): Point[] =>
  [y, y + height].flatMap(down => [x, x + width].map(across => ({ x: across, y: down })));

/** Shows a part of a picture with a frame on it. With `reframe`, the player can drag the frame or its corners. */
class PictureView extends LightElement {
  @property() pixels!: ImageData;
  @property() frame!: Box;
  /** How much of the picture shows around the frame. */
  @property() margin = Infinity;
  @property() ringed: Box[] = [];
  @property() reframe?: (frame: Box) => void;
  #anchor?: Point;
  #drawn?: { pixels: ImageData; view: string };

  protected override render(): TemplateResult {
    const rectOf = ({ x, y, width, height }: Box, look: string): unknown =>
      svg`<rect class=${look} x=${x} y=${y} width=${width} height=${height} />`;
    const handleOf = ({ x, y }: Point, index: number): unknown =>
      svg`<path d="M${x} ${y}h0" tabindex="0" role="button" aria-label=${strings.screenshot.corner} data-repeats @keydown=${(event: KeyboardEvent) => this.#nudge(event, index)} />`;
    return html`<canvas></canvas>
      <svg viewBox=${Object.values(this.#view).join(' ')} @pointerdown=${this.#grab} @pointermove=${this.#drag}>
        ${rectOf(this.frame, 'frame')}${this.ringed.map(box => rectOf(box, 'ring'))}
        ${this.reframe ? cornersOf(this.frame).map(handleOf) : ''}
      </svg>`;
  }

  protected override updated(): void {
    const [{ pixels }, { x, y, width, height }] = [this, this.#view];
    const view = String([x, y, width, height]);
    if (this.#drawn?.pixels === pixels && this.#drawn.view === view) return;
    this.#drawn = { pixels, view };
    Object.assign(this.querySelector('canvas')!, { width, height }).getContext('2d')!.putImageData(pixels, -x, -y);
  }

  get #view(): Box {
    const [first, , , last] = cornersOf(this.frame);
    const moved = ({ x, y }: Point, by: number): Point =>
      this.#inside({ x: Math.round(x + by), y: Math.round(y + by) });
    return between(moved(first, -this.margin), moved(last, this.margin));
  }

  #inside({ x, y }: Point): Point {
    return { x: Math.max(0, Math.min(this.pixels.width, x)), y: Math.max(0, Math.min(this.pixels.height, y)) };
  }

  get #toScreen(): DOMMatrix {
    return this.querySelector('svg')!.getScreenCTM()!;
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    return this.#inside(new DOMPoint(clientX, clientY).matrixTransform(this.#toScreen.inverse()));
  }

  #grab(event: PointerEvent): void {
    if (!this.reframe) return;
    const [point, corners] = [this.#pointOf(event), cornersOf(this.frame)];
    const held = corners.findIndex(({ x, y }) => Math.hypot(x - point.x, y - point.y) * this.#toScreen.a < REACH_PX);
    this.#anchor = corners[3 - held] ?? point;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent): void {
    if (!event.buttons) this.#anchor = undefined;
    const frame = this.#anchor && between(this.#anchor, this.#pointOf(event));
    // A tap that slips draws no frame.
    if (frame && Math.min(frame.width, frame.height) * this.#toScreen.a > REACH_PX) this.reframe?.(frame);
  }

  #nudge(event: KeyboardEvent, index: number): void {
    const [step, corners] = [STEPS[event.key], cornersOf(this.frame)];
    if (!step) return;
    event.preventDefault();
    const [by, { x, y }] = [event.shiftKey ? 20 : 2, corners[index]];
    this.reframe!(between(corners[3 - index], this.#inside({ x: x + by * step[0], y: y + by * step[1] })));
  }
}

customElements.define('picture-view', PictureView);
