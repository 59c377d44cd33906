import type { ReactiveController } from 'lit';
import { NEIGHBOURHOODS } from '../../../mines/rules/neighbourhoods.js';
import type { Shape, Size } from '../../../mines/rules/size.js';
import { MIN_PITCH, type MineValues } from '../../../page/mine-board/options.js';
import { markUnseen } from '../../../page/unseen.js';
import type { Host } from '../../shared/host.js';
import { clamp, Geometry, type Point } from './geometry.js';
import { exactFit, fitsBetterTurned, pitchFor, TOUCHABLE_PITCH } from './pitch.js';
import type { ViewMap } from './view-map.js';

const OVERSCAN = 1;
/** An axis this short is always whole, so a screen reader can browse all of Expert. */
const WHOLE_AXIS = 32;

/** Decides how large the cells are and which of them are near the screen. Scrolling is the browser's. */
export class Viewport implements ReactiveController {
  /** It comes with the zoom buttons. */
  map?: ViewMap;
  #host: Host;
  #onScroll: () => void;
  #observer?: ResizeObserver;
  #scroller?: HTMLElement;
  #grid!: HTMLElement;
  #geometry = new Geometry({ width: 1, height: 1 }, false);
  #pitch = TOUCHABLE_PITCH;
  #usualPitch = TOUCHABLE_PITCH;
  /** The pitch that a spotlight holds, in place of the usual one. */
  #heldPitch?: number;
  #roomy = true;
  #isPitchGiven = false;
  #fits = true;
  #scrolledAt = 0;
  /** The size of the viewport, and how far it is scrolled. */
  #view: Point = [0, 0];
  #scroll: Point = [0, 0];
  /** What CSS asks for: the cell size (0 if none) and the room kept for messages. */
  #styled: Point = [0, 0];
  /** The margin that a zoom gesture left before the first column and row. */
  #slack: Point = [0, 0];
  /** A cell to bring into view once the viewport has a size. */
  #wanted?: number;
  #styleKey = '';
  #orientedFor?: string;
  #windowSize: Point = [0, 0];

  constructor(host: Host, onScroll: () => void) {
    this.#host = host;
    this.#onScroll = onScroll;
    host.addController(this);
  }

  get geometry(): Geometry {
    return this.#geometry;
  }

  get pitch(): number {
    return this.#pitch;
  }

  /** The pitch that the options and the room give. */
  get usualPitch(): number {
    return this.#usualPitch;
  }

  /** Whether the cells are too small to be drawn one by one, or to be aimed at. */
  get isOverview(): boolean {
    return this.#heldPitch === undefined && this.#pitch < MIN_PITCH;
  }

  /** Whether the host or the player has asked for this very size of cell. */
  get isPitchGiven(): boolean {
    return this.#isPitchGiven;
  }

  /** Whether all of the board is in view at its usual pitch. */
  get isWhole(): boolean {
    return !this.#view[0] || exactFit(this.#geometry.extent, this.#view) >= this.#usualPitch;
  }

  get pans(): boolean {
    return this.#scroller!.classList.contains('pans');
  }

  get isMeasured(): boolean {
    return this.#view[0] > 0;
  }

  get roomy(): boolean {
    return this.#roomy;
  }

  get scrolledAt(): number {
    return this.#scrolledAt;
  }

  /** Changes whenever cells move on the grid, as they do in a zoom. */
  get placing(): string {
    return [this.#pitch, this.#slack, this.#view].join();
  }

  hostConnected(): void {
    if (!this.#scroller) return;
    // A move resets the scroll position, and a scroll event that is still on its way would take that for the player's.
    if (this.#scroll.some(Boolean)) this.#scroller.scrollTo(...this.#scroll);
    this.#observe();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  attach(scroller: HTMLElement, grid: HTMLElement): void {
    this.#scroller = scroller;
    this.#grid = grid;
    scroller.addEventListener('scroll', event => {
      this.#scrolledAt = event.timeStamp;
      this.#readScroll();
      this.#onScroll();
      this.fadeEdges();
    });
    if (this.#host.isConnected) this.#observe();
  }

  /** Works out the orientation and the cell size, keeping the middle of the view in the middle. */
  arrange(size: Shape, { orientation, zoom }: Pick<MineValues, 'orientation' | 'zoom'>): void {
    const [width, height] = this.#view;
    const [styledPitch, reserve] = this.#styled;
    const isKept = this.#orientedFor === this.#windowKey(size);
    const turned =
      orientation === 'auto' &&
      !size.neighbourhood &&
      (isKept ? this.#geometry.turned : fitsBetterTurned([size.width, size.height], this.#view));
    const before = this.#geometry;
    const isHex = Boolean(NEIGHBOURHOODS[size.neighbourhood ?? 'square'].staggered);
    const sameSize = before.size.width === size.width && before.size.height === size.height && before.isHex === isHex;
    const middle = this.#middle();
    if (!sameSize || before.turned !== turned)
      this.#geometry = new Geometry({ width: size.width, height: size.height }, turned, isHex);
    const { extent } = this.#geometry;
    const usual = pitchFor(extent, zoom, { view: this.#view, styledPitch, reserve });
    if (usual !== this.#usualPitch || before !== this.#geometry) this.#heldPitch = undefined;
    const pitch = this.#heldPitch ?? (this.#usualPitch = usual);
    const moved = pitch !== this.#pitch || before !== this.#geometry;
    this.#pitch = pitch;
    this.#isPitchGiven = typeof zoom === 'number' || (zoom === 'auto' && styledPitch > 0);
    this.#roomy = exactFit(extent, this.#view) >= (styledPitch || TOUCHABLE_PITCH);
    if (this.#resize() && moved) {
      if (before.turned !== turned) middle.reverse();
      this.#scrollTo(sameSize ? middle : [0, 0], [width / 2, height / 2]);
    }
    if (this.#wanted !== undefined) this.bringIntoView(this.#wanted);
  }

  /** The columns and rows near the screen, and `margin` more on every side, each as first and last. */
  ranges(margin = 0): Point[] {
    const { columns, rows, isHex } = this.#geometry;
    return [columns, rows].map((count, axis) => {
      if (count <= WHOLE_AXIS || isHex) return [0, count - 1];
      const indexAt = (pixel: number, beyond: number): number =>
        clamp(Math.floor((this.#scroll[axis] - this.#slack[axis] + pixel) / this.#pitch) + beyond, 0, count - 1);
      return [indexAt(0, -OVERSCAN - margin), indexAt(this.#view[axis] - 1, OVERSCAN + margin)];
    });
  }

  get pageRows(): number {
    return Math.max(1, Math.floor(this.#view[1] / this.#pitch) - 1);
  }

  bringIntoView(cell: number): void {
    this.#wanted = this.#view[0] && this.#host.isConnected ? undefined : cell;
    if (this.#wanted !== undefined || this.#fits) return;
    const point = this.#geometry.cornerOf(this.#geometry.placeOf(cell)).map(index => index + 0.5) as Point;
    const at = point.map((index, axis) => {
      const now = index * this.#pitch + this.#slack[axis] - this.#scroll[axis];
      const margin = 1.5 * this.#pitch;
      return now >= margin && now <= this.#view[axis] - margin ? now : this.#view[axis] / 2;
    });
    this.#scrollTo(point, at as Point);
  }

  /** Shows `cell` after the next `arrange`, when the board has its new shape. */
  bringIntoViewOnceArranged(cell: number): void {
    this.#wanted = cell;
  }

  /** A point of the screen in columns and rows. It allows for a page that scales the element. */
  pointAt([x, y]: Point): Point {
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    const [across, down] = this.#geometry.extent;
    return [((x - left) / width) * across, ((y - top) / height) * down];
  }

  /** Puts `point` of the board at a point of the screen, leaving a margin where scrolling cannot. */
  zoomAround(pitch: number, point: Point, [x, y]: Point): void {
    const { left, top } = this.#scroller!.getBoundingClientRect();
    this.#place(pitch, point, [x - left, y - top]);
  }

  /** Puts the board's corner at `origin`, and lets all of the board be scrolled into `room`, until it is released. */
  hold(pitch: number, origin: Point, room: Point): void {
    this.#place((this.#heldPitch = pitch), [0, 0], origin, this.#view[1] - room[1]);
    this.#scroller!.classList.toggle(
      'pans',
      !this.#fits || origin[1] + this.#geometry.extent[1] * pitch > room[1] || origin[1] < 0,
    );
  }

  /** An explanation may change the height of the view. The board stays the same way up until its window changes. */
  keepOrientation(): void {
    if (this.#view[0]) this.#orientedFor = this.#windowKey(this.#geometry.size);
  }

  /** If the board moves `unasked`, a press that is on its way is for where it was. */
  release(unasked = false): void {
    const boxOf = (): string => JSON.stringify(this.#grid.getBoundingClientRect());
    const before = unasked && boxOf();
    this.#heldPitch = undefined;
    this.#styleKey = '';
    this.#host.requestUpdate();
    if (before) void this.#host.updateComplete.then(() => before !== boxOf() && markUnseen(this.#grid));
  }

  /** Has the next `arrange` centre a board that fits, without the margins of a zoom gesture. */
  recentreIfItFits(): void {
    if (!this.#fits) return;
    this.#styleKey = '';
    this.#host.requestUpdate();
  }

  isLow(cell: number): boolean {
    const y = (this.#geometry.placeOf(cell)[1] + 0.5) * this.#pitch - this.#scroll[1];
    return this.#view[1] - this.#geometry.extent[1] * this.#pitch < (this.#styled[1] || 1) && y > this.#view[1] / 2;
  }

  drawMap(): void {
    this.map?.draw(this.#boardSize, this.#view, this.#scroll);
  }

  /** Fades each far edge that the board goes on past. */
  fadeEdges(): void {
    const { dataset } = this.#scroller!.parentElement!;
    const goesOn = this.#boardSize.map((length, axis) => this.#scroll[axis] + this.#view[axis] + 1 < length).join();
    if (dataset.goesOn !== goesOn) dataset.goesOn = goesOn;
  }

  #windowKey({ width, height }: Size): string {
    return [width, height, this.#windowSize].join();
  }

  get #boardSize(): Point {
    return this.#geometry.extent.map(count => count * this.#pitch) as Point;
  }

  /** `covered` is the height at the foot of the view that the board's end must be able to clear. */
  #place(pitch: number, point: Point, at: Point, covered = 0): void {
    this.#pitch = pitch;
    this.#resize();
    const { extent } = this.#geometry;
    const before = (this.#slack = at.map((pixel, axis) => Math.max(0, pixel - point[axis] * pitch)) as Point);
    const after = at.map((pixel, axis) => Math.max(0, this.#view[axis] - pixel - (extent[axis] - point[axis]) * pitch));
    this.#grid.style.margin = `${before[1]}px ${after[0]}px ${Math.max(after[1], covered)}px ${before[0]}px`;
    this.#scrollTo(point, at);
    this.#host.requestUpdate();
  }

  #middle(): Point {
    return this.#geometry.extent.map((count, axis) => {
      const shown = Math.min(this.#view[axis], count * this.#pitch);
      return (this.#scroll[axis] - this.#slack[axis] + shown / 2) / this.#pitch;
    }) as Point;
  }

  /** Gives the grid its size, and says whether that changed. */
  #resize(): boolean {
    const [width, height] = this.#boardSize;
    const key = [this.#pitch, width, height, ...this.#view, ...this.#styled].join();
    this.#fits = !this.#view[0] || (width <= this.#view[0] && height <= this.#view[1]);
    if (!this.#scroller || key === this.#styleKey) return false;
    this.#styleKey = key;
    this.#slack = [0, 0];
    // Centred by CSS, it would jump while the stage grows for a panel.
    const top = Math.max(0, this.#view[1] - height - this.#styled[1]) / 2;
    this.#grid.style.cssText = `--pitch:${this.#pitch}px;width:${width}px;height:${height}px;margin-top:${top}px`;
    this.#scroller.classList.toggle('pans', !this.#fits);
    return true;
  }

  /** Mounts nothing: cells mounted before an update has rendered would be styled twice. */
  #scrollTo(point: Point, at: Point): void {
    const [left, top] = point.map((index, axis) => index * this.#pitch + this.#slack[axis] - at[axis]);
    // Staying in the corner needs no layout of cells that are about to go.
    if (Math.max(left, top, ...this.#scroll) <= 0) return;
    this.#scroller!.scrollTo(left, top);
    this.#readScroll();
  }

  #readScroll(): void {
    if (this.#host.isConnected) this.#scroll = [this.#scroller!.scrollLeft, this.#scroller!.scrollTop];
  }

  /** A new size may bring or take away buttons. That resizes the stage again, which within one frame is an error on the page. */
  #observeFromNextFrame(): void {
    this.#observer!.disconnect();
    requestAnimationFrame(() => this.#host.isConnected && this.#observe());
  }

  #observe(): void {
    const stage = this.#scroller!.parentElement!;
    const probe = stage.querySelector('.probe')!;
    this.#observer ??= new ResizeObserver(() => {
      if (!stage.clientWidth) return;
      const before = this.#view.join();
      this.#view = [stage.clientWidth, stage.clientHeight];
      if (this.#view.join() !== before) this.#observeFromNextFrame();
      this.#windowSize = [innerWidth, innerHeight];
      this.#styled = [probe.clientWidth, probe.clientHeight];
      // Hiding an element resets its scroll position too.
      this.#scroller!.scrollTo(...this.#scroll);
      this.#host.requestUpdate();
    });
    this.#observer.observe(stage);
    this.#observer.observe(probe);
  }
}
