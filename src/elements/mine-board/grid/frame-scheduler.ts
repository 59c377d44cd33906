import type { Geometry, Point } from './geometry.js';
import type { Preview } from './preview.js';
import type { Viewport } from './viewport.js';

/** A pan is over after this many still frames. A timer would take one slow frame for its end. */
const REST_FRAMES = 8;
/** A frame draws this many cells, or this share of a screenful if that is more. */
const SLICE_CELLS = 50;
const SLICE_SHARE = 1 / 10;
/** In a pan the preview reaches this many cells past the screen, and is redrawn when fewer than `SPARE` are left. */
const REACH = 64;
const SPARE = 8;

interface Canvas {
  viewport: Viewport;
  /** Draws about `budget` cells of the given columns and rows, and says whether none is left to draw. */
  paint(ranges: Point[], budget: number): boolean;
  /** Whether to spread the work over frames. */
  isPaced(): boolean;
}

const within = (inner: Point[], outer: Point[]): boolean =>
  inner.every(([first, last], axis) => first >= outer[axis][0] && last <= outer[axis][1]);

/**
 * A screenful of cells takes a slow phone many frames, and a fling outruns any phone. So a vast board's cells are drawn
 * a slice a frame, and not at all during a pan, while a preview shows the ones that are still to come.
 */
export class FrameScheduler {
  #canvas: Canvas;
  #preview?: Preview;
  #previewed?: { ranges: Point[]; placing: string };
  #mounted?: { ranges: Point[]; geometry: Geometry };
  /** Whether mounted cells may show an earlier board. */
  #stale = false;
  #behind = false;
  #panning = false;
  #frame = 0;

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
  }

  usePreview(preview: Preview): void {
    this.#preview = preview;
    this.boardChanged();
  }

  /** Brings the cells up to date, or begins to. */
  refresh(): void {
    this.#step();
  }

  scrolled(): void {
    // A single step, such as a key makes, is cheaper to mount than to preview.
    this.#panning = this.#frame !== 0;
    if (this.#held) this.#cover();
    else this.#step();
    this.#stepAfter(REST_FRAMES);
  }

  /** The browser has taken a finger for a pan. */
  panBegins(): void {
    this.#stepAfter(REST_FRAMES);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#panning = false;
  }

  /** Has the preview redrawn. If more `cells` changed than fit a slice, the next frame shows the preview alone. */
  boardChanged(cells = 0): void {
    this.#behind ||= cells > SLICE_CELLS;
    this.#stale = true;
    this.#previewed = undefined;
  }

  /** The columns and rows that stay mounted until the pan is over. */
  get #held(): Point[] | undefined {
    const holds = this.#panning && this.#canvas.isPaced() && this.#mounted?.geometry === this.#canvas.viewport.geometry;
    return holds ? this.#mounted!.ranges : undefined;
  }

  /** Once cells are left over, only a frame of its own draws more, however many updates come between. */
  #step(inOwnFrame = false): void {
    const { viewport } = this.#canvas;
    const held = this.#held;
    // A change to the map has the page painted again, which a pan is otherwise spared.
    if (!held) viewport.drawMap();
    if (viewport.isOverview) return this.#showOverview();
    const ranges = held ?? viewport.ranges();
    const [columns, rows] = ranges.map(([first, last]) => last - first + 1);
    // Rows are drawn whole, so a part of one would cost all of it.
    const share = columns * Math.round(rows * SLICE_SHARE);
    const slice = held || (this.#behind && !inOwnFrame) ? 0 : Math.max(SLICE_CELLS, share);
    this.#behind = !this.#canvas.paint(ranges, this.#canvas.isPaced() ? slice : Infinity);
    if (this.#mounted?.geometry !== viewport.geometry) this.boardChanged();
    this.#mounted = { ranges, geometry: viewport.geometry };
    if (held || this.#behind) this.#cover();
    else this.#uncover();
    if (this.#behind && !this.#frame) this.#stepAfter(inOwnFrame ? 1 : 2);
  }

  /** All of a vast board can be in view, and is then only a picture. */
  #showOverview(): void {
    const none: Point = [0, -1];
    this.#canvas.paint([none, none], Infinity);
    this.#mounted = undefined;
    this.#stale = true;
    this.#cover();
  }

  #stepAfter(frames: number): void {
    if (!this.#canvas.isPaced()) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (frames > 1 && this.#canvas.isPaced()) return this.#stepAfter(frames - 1);
      this.#panning = false;
      this.#step(true);
    });
  }

  #cover(): void {
    const { viewport } = this.#canvas;
    const { placing } = viewport;
    const needed = viewport.ranges(this.#panning ? SPARE : 0);
    const zooming = this.#previewed && this.#previewed.placing !== placing;
    if (this.#previewed && !zooming && within(needed, this.#previewed.ranges)) return;
    this.#previewed = { ranges: this.#panning && !zooming ? viewport.ranges(REACH) : needed, placing };
    this.#preview?.draw(this.#previewed.ranges, this.#stale);
  }

  #uncover(): void {
    this.#stale = false;
    this.#previewed = undefined;
    this.#preview?.erase();
  }
}
