import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { CellFace, Minefield } from '../../mines/rules/field.js';
import { neighbours } from '../../mines/rules/size.js';
import { PAGE } from '../../page/keys.js';
import type { Words } from '../shared/strings.js';
import { Artist, type CellNote, type Marks } from './artist.js';
import { clamp } from './geometry.js';
import type { MineOptions } from './options.js';
import { Painter } from './painter.js';
import { PointerController, type Gesture } from './pointer.js';
import type { mineStrings } from './strings.js';
import { ViewportController } from './viewport.js';

const RIPPLE_MS_PER_CELL = 14;
const RIPPLE_MAX_MS = 280;
/** An animation for each cell of a larger flood would delay the move, so that gets one ring. */
const MOST_RIPPLING_CELLS = 150;
/** Past this many cells a board is drawn flat, which is faster and lets a sketch pass for it. */
const VAST_CELLS = 1024;

export interface ViewHost {
  field(): Minefield;
  options(): MineOptions;
  concealed(): boolean;
  takesInput(): boolean;
  note(cell: number): CellNote | undefined;
  act(gesture: Gesture, cell: number): void;
  words: Words<typeof mineStrings>;
}

/** The grid on the screen: its cells, the cursor, and the pointer's presses. */
export class BoardView implements ReactiveController {
  readonly viewport: ViewportController;
  readonly artist: Artist;
  cursor = 0;
  /** Brings the cells up to date after an update or a scroll. The companion replaces it with one that paces the work. */
  refresh: (scrolled: boolean) => void = () => this.paint();
  #element: ReactiveElement;
  #host: ViewHost;
  #pointer: PointerController;
  #painter?: Painter;
  #pressed: number[] = [];
  #ripple?: { from: number; cells: Set<number> };

  constructor(element: ReactiveElement, host: ViewHost) {
    this.#element = element;
    this.#host = host;
    this.viewport = new ViewportController(element, () => this.refresh(true));
    this.artist = new Artist(
      {
        face: cell => this.#faceOf(cell),
        note: cell => (host.concealed() ? undefined : host.note(cell)),
        isPressed: cell => this.#pressed.includes(cell),
        rippleDelayMs: cell => this.#rippleDelayMs(cell),
      },
      host.words,
    );
    this.#pointer = new PointerController(element, {
      options: host.options,
      cellOf: target => this.#painter?.cellOf(target),
      isCovered: cell => host.field().codes[cell] < 0,
      scrolledAt: () => this.viewport.scrolledAt,
      act: (gesture, cell) => {
        if (!host.takesInput()) return;
        if (gesture === 'hold') this.#signalHold(cell);
        host.act(gesture, cell);
      },
    });
    element.addController(this);
  }

  hostUpdate(): void {
    this.viewport.arrange(this.#host.field(), this.#host.options());
  }

  hostUpdated(): void {
    if (!this.#painter) this.#attach();
    this.#pressed = this.#pressedCells();
    this.refresh(false);
    this.#ripple = undefined;
  }

  /** Draws about `budget` cells of the given columns and rows, and says whether none is left to draw. */
  paint(ranges = this.viewport.ranges(), budget = Infinity): boolean {
    const { geometry } = this.viewport;
    const kept = [this.cursor, ...this.#pointer.touched].filter(cell => cell < geometry.columns * geometry.rows);
    // Between a new game and its first update the grid still has the old shape.
    if (kept[0] !== this.cursor || !this.#painter) return true;
    return this.#painter.paint(geometry, ranges, kept, budget + (this.#ripple?.cells.size ?? 0));
  }

  get vast(): boolean {
    return this.viewport.geometry.columns * this.viewport.geometry.rows > VAST_CELLS;
  }

  setMarks(marks: Marks): void {
    this.artist.marks = marks;
    this.#painter?.invalidate();
  }

  /** Forgets what belonged to the last game. */
  reset(cursor: number): void {
    this.cursor = cursor;
    this.#pointer.cancel();
    this.viewport.revealSoon(cursor);
  }

  rippleFrom(cell: number, opened: number[]): void {
    if (opened.length > MOST_RIPPLING_CELLS) this.#ring(cell, 5);
    else if (opened.length > 1) this.#ripple = { from: cell, cells: new Set(opened) };
  }

  moveCursor(columns: number, rows: number): void {
    const { geometry } = this.viewport;
    const [column, row] = geometry.placeOf(this.cursor);
    if (Math.abs(rows) === PAGE) rows = Math.sign(rows) * this.viewport.pageRows;
    this.focusCell(
      geometry.cellAt(clamp(column + columns, 0, geometry.columns - 1), clamp(row + rows, 0, geometry.rows - 1)),
    );
  }

  /** Only for the player's own keys: it takes the focus and may scroll the page. */
  focusCell(cell: number): void {
    this.cursor = cell;
    this.refresh(false);
    const element = this.#painter?.elementOf(cell);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  render(name: string, readOnly: boolean): TemplateResult {
    const { columns, rows, size } = this.viewport.geometry;
    const turns = this.#host.options().orientation === 'auto';
    return html`<div
      class="stage ${turns ? 'turns' : ''} ${this.vast ? 'vast' : ''}"
      .style=${`--width:${size.width};--height:${size.height}`}
    >
      <div class="probe"></div>
      <div class="scroller" tabindex="-1">
        <div
          role="grid"
          part="board"
          aria-label=${name}
          aria-describedby="keys"
          aria-rowcount=${rows}
          aria-colcount=${columns}
          aria-readonly=${readOnly || nothing}
        ></div>
      </div>
      <div class="halo"></div>
      <div id="keys" hidden>${this.#host.words('keys')}</div>
    </div>`;
  }

  #part(selector: string): HTMLElement {
    return this.#element.renderRoot.querySelector(selector)!;
  }

  #attach(): void {
    const [scroller, grid] = [this.#part('.scroller'), this.#part('[role=grid]')];
    const painter = (this.#painter = new Painter(grid, this.artist));
    this.viewport.attach(scroller, grid);
    this.hostUpdate();
    this.#pointer.attach(scroller);
    grid.addEventListener('focusin', event => {
      const cell = painter.cellOf(event.target) ?? this.cursor;
      if (cell === this.cursor) return;
      this.cursor = cell;
      this.#element.requestUpdate();
    });
  }

  #faceOf(cell: number): CellFace {
    return this.#host.concealed() ? 'covered' : this.#host.field().face(cell);
  }

  #pressedCells(): number[] {
    const press = this.#pointer.pressed;
    const field = this.#host.field();
    if (!press || press.gesture === 'flag' || !this.#host.takesInput()) return [];
    const chords = field.codes[press.cell] >= 0;
    if (!chords && (press.gesture === 'chord' || this.#host.options().tap === 'flag')) return [];
    return (chords ? neighbours(press.cell, field) : [press.cell]).filter(cell => field.canOpen(cell));
  }

  #rippleDelayMs(cell: number): number | undefined {
    if (!this.#ripple?.cells.has(cell)) return undefined;
    const [[x, y], [fromX, fromY]] = [cell, this.#ripple.from].map(each => this.viewport.geometry.placeOf(each));
    return Math.min(Math.hypot(x - fromX, y - fromY) * RIPPLE_MS_PER_CELL, RIPPLE_MAX_MS);
  }

  #signalHold(cell: number): void {
    navigator.vibrate?.(15);
    this.#ring(cell, 1);
  }

  #ring(cell: number, scale: number): void {
    const element = this.#painter?.elementOf(cell);
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!element || (still && scale > 1)) return;
    const halo = this.#part('.halo');
    const stage = halo.parentElement!.getBoundingClientRect();
    const { x, y, width } = element.getBoundingClientRect();
    halo.style.cssText = `left:${x + width / 2 - stage.x}px;top:${y + width / 2 - stage.y}px`;
    halo.animate({ opacity: [1, 1 / scale, 0], scale: [still ? 1 : 0.6, scale] }, 420);
  }
}
