import type { ReactiveController, ReactiveElement } from 'lit';
import type { BoardView } from './board-view.js';
import { clamp, type Geometry } from './geometry.js';
import { Sketch } from './sketch.js';
import type { Point } from './viewport.js';

/** A pan is over after this many still frames. A timer would take one slow frame for its end. */
const REST_FRAMES = 8;
/** A frame draws this many cells, or this share of a screenful if that is more. */
const SLICE_CELLS = 50;
const SLICE_SHARE = 1 / 10;
/** In a pan the sketch reaches this many cells past the screen, and is redrawn when fewer than `SPARE` are left. */
const REACH = 64;
const SPARE = 8;

type Host = ReactiveElement & { paused: boolean; refocus(): void };

const within = (inner: Point[], outer: Point[]): boolean =>
  inner.every(([first, last], axis) => first >= outer[axis][0] && last <= outer[axis][1]);

/**
 * A screenful of cells takes a slow phone many frames, and a fling outruns any phone. So a vast board's cells are drawn
 * a slice a frame, and not at all during a pan, while a sketch shows the ones that are still to come.
 */
export class Pacer implements ReactiveController {
  #host: Host;
  #view: BoardView;
  #grid: HTMLElement;
  #sketch: Sketch;
  #sketched?: { ranges: Point[]; placing: string };
  #mounted?: { ranges: Point[]; geometry: Geometry };
  /** Whether mounted cells may show an earlier board. */
  #stale = false;
  #looks: unknown[] = [];
  #behind = false;
  #panning = false;
  #frame = 0;

  constructor(host: Host, view: BoardView) {
    this.#host = host;
    this.#view = view;
    this.#grid = host.renderRoot.querySelector('[role=grid]')!;
    this.#sketch = new Sketch(this.#grid, view);
    this.#grid.addEventListener('pointerdown', event => this.#mountPressed(event));
    // A press on the sketch gives the focus to the scroller, which has no name or role.
    this.#grid.parentElement!.addEventListener('focus', () => host.refocus());
    // The browser has taken a finger for a pan.
    this.#grid.addEventListener('pointercancel', () => this.#stepAfter(REST_FRAMES));
    host.addController(this);
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#panning = false;
  }

  /** `looks` is whatever decides how cells look, apart from the game. */
  refresh(scrolled: boolean, looks: unknown[]): void {
    if (looks.some((each, index) => each !== this.#looks[index])) this.boardChanged();
    this.#looks = looks;
    if (scrolled) this.#scrolled();
    else this.#step();
  }

  /** Has the sketch redrawn. If more `cells` changed than fit a slice, the next frame shows the sketch alone. */
  boardChanged(cells = 0): void {
    this.#behind ||= cells > SLICE_CELLS;
    this.#stale = true;
    this.#sketched = undefined;
  }

  get #paced(): boolean {
    // A pause must blank every cell at once, even in a hidden page, which gets no frames.
    return this.#view.vast && this.#host.isConnected && !this.#host.paused;
  }

  /** The columns and rows that stay mounted until the pan is over. */
  get #held(): Point[] | undefined {
    const holds = this.#panning && this.#paced && this.#mounted?.geometry === this.#view.viewport.geometry;
    return holds ? this.#mounted!.ranges : undefined;
  }

  #scrolled(): void {
    // A single step, such as a key makes, is cheaper to mount than to sketch.
    this.#panning = this.#frame !== 0;
    if (this.#held) this.#cover();
    else this.#step();
    this.#stepAfter(REST_FRAMES);
  }

  /** Once cells are left over, only a frame of its own draws more, however many updates come between. */
  #step(inOwnFrame = false): void {
    const { viewport } = this.#view;
    const held = this.#held;
    const ranges = held ?? viewport.ranges();
    const [columns, rows] = ranges.map(([first, last]) => last - first + 1);
    const slice = held || (this.#behind && !inOwnFrame) ? 0 : Math.max(SLICE_CELLS, columns * rows * SLICE_SHARE);
    this.#behind = !this.#view.paint(ranges, this.#paced ? slice : Infinity);
    if (this.#mounted?.geometry !== viewport.geometry) this.boardChanged();
    this.#mounted = { ranges, geometry: viewport.geometry };
    if (held || this.#behind) this.#cover();
    else this.#uncover();
    if (this.#behind && !this.#frame) this.#stepAfter(inOwnFrame ? 1 : 2);
  }

  #stepAfter(frames: number): void {
    if (!this.#paced) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (frames > 1 && this.#paced) return this.#stepAfter(frames - 1);
      this.#panning = false;
      this.#step(true);
    });
  }

  #cover(): void {
    const { viewport } = this.#view;
    const placing = [viewport.pitch, viewport.slack, viewport.view].join();
    const needed = viewport.ranges(this.#panning ? SPARE : 0);
    const zooming = this.#sketched && this.#sketched.placing !== placing;
    if (this.#sketched && !zooming && within(needed, this.#sketched.ranges)) return;
    this.#sketched = { ranges: this.#panning && !zooming ? viewport.ranges(REACH) : needed, placing };
    this.#sketch.draw(this.#sketched.ranges, this.#stale);
  }

  #uncover(): void {
    this.#stale = false;
    this.#sketched = undefined;
    this.#sketch.erase();
  }

  /** A press on a cell that is only sketched takes the cursor there, since the cursor's cell is always mounted. */
  #mountPressed({ target, clientX, clientY }: PointerEvent): void {
    if ((target as Element).matches('[role=gridcell]')) return;
    const { geometry } = this.#view.viewport;
    const { x, y, width, height } = this.#grid.getBoundingClientRect();
    const indexAt = (share: number, count: number): number => clamp(Math.floor(share * count), 0, count - 1);
    this.#view.cursor = geometry.cellAt(
      indexAt((clientX - x) / width, geometry.columns),
      indexAt((clientY - y) / height, geometry.rows),
    );
    this.#step();
  }
}
