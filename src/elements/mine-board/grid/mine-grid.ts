import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { coordinatesOf } from '../../../mines/rules/size.js';
import type { PlayedMove } from '../../shared/game.js';
import { find, focusBoard } from '../../shared/host.js';
import { CellPool } from './cell-pool.js';
import { CellView } from './cell-view.js';
import { MOST_RIPPLING_CELLS, ringAround, rippleDelayMs, type Ripple } from './effects.js';
import { FrameScheduler } from './frame-scheduler.js';
import { clamp, type Geometry, type Point } from './geometry.js';
import type { Loupe } from './loupe.js';
import { TOUCHABLE_PITCH } from './pitch.js';
import type { Focus, Spotlight } from './spotlight.js';
import { Viewport } from './viewport.js';
import type { MineContext } from '../context.js';

export type { Focus };

/** Past this many cells a board is drawn flat, which is faster and lets a preview pass for it. */
const VAST_CELLS = 1024;

/** The grid on the screen. It owns the cursor and everything else in this folder, and is the only way in. */
export class MineGrid implements ReactiveController {
  #context: MineContext;
  #viewport: Viewport;
  #spotlight?: Spotlight;
  /** What to keep in view once the spotlight has loaded. */
  #focus?: Focus;
  #cellView: CellView;
  #loupe?: Loupe;
  /** Both exist from the first render on. */
  #pool?: CellPool;
  #scheduler?: FrameScheduler;
  #surface?: HTMLElement;
  #cursor = 0;
  #kept: number[] = [];
  #pressed: number[] = [];
  #underFinger?: number;
  #ripple?: Ripple;

  constructor(context: MineContext) {
    const { host, shown, annotations, lateCode, words } = (this.#context = context);
    this.#viewport = new Viewport(host, () => this.#scheduler!.scrolled());
    this.#cellView = new CellView(words, {
      faceOf: cell => shown.faceOf(cell),
      markOn: cell => (shown.concealed ? undefined : annotations.at(cell)),
      showsZero: () => context.showsPuzzle,
      standingOf: cell => shown.standingOf(cell),
      placeOf: cell => coordinatesOf(cell, shown.field),
      isPressed: cell => this.#pressed.includes(cell),
      rippleDelayMs: cell => this.#ripple && rippleDelayMs(this.#ripple, cell, this.geometry),
    });
    host.addController(this);
    lateCode.when(
      () => this.#viewport.isMeasured && context.zoom.offered,
      () => import('./view-map.js'),
      ({ ViewMap }) => {
        this.#viewport.map = new ViewMap();
        this.#viewport.drawMap();
      },
    );
    lateCode.when(
      () => this.#focus !== undefined,
      () => import('./spotlight.js'),
      ({ Spotlight }) => (this.#spotlight = new Spotlight(host, this.#viewport)).keep(this.#focus),
    );
    lateCode.when(
      () => this.#vast,
      () => import('./preview.js'),
      ({ Preview }) =>
        this.#scheduler!.usePreview(new Preview(find(host, '[role=grid]')!, this.#viewport, this.#cellView)),
    );
    lateCode.when(
      () => this.pitch < TOUCHABLE_PITCH,
      () => import('./loupe.js'),
      ({ Loupe }) => (this.#loupe = new Loupe(this.#cellView)),
    );
  }

  /** Cells may now look different. */
  boardChanged(): void {
    this.#scheduler?.boardChanged();
  }

  /** The element that gets the pointer's events. */
  get surface(): HTMLElement {
    return (this.#surface ??= find(this.#context.host, '.scroller')!);
  }

  get geometry(): Geometry {
    return this.#viewport.geometry;
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** The distance between cells, in pixels. */
  get pitch(): number {
    return this.#viewport.pitch;
  }

  /** Whether the whole board can be shown at a touchable size. */
  get roomy(): boolean {
    return this.#viewport.roomy;
  }

  get isWhole(): boolean {
    return this.#viewport.isWhole;
  }

  get pans(): boolean {
    return this.#viewport.pans;
  }

  get isOverview(): boolean {
    return this.#viewport.isOverview;
  }

  get viewMap(): Element | undefined {
    return this.#viewport.map?.element;
  }

  get pageRows(): number {
    return this.#viewport.pageRows;
  }

  get scrolledAt(): number {
    return this.#viewport.scrolledAt;
  }

  hostUpdate(): void {
    this.#viewport.arrange(this.#context.shown.field, this.#context.options.values);
  }

  hostUpdated(): void {
    if (!this.#scheduler) this.#attach();
    this.#spotlight?.follow(this.surface);
    this.#scheduler!.refresh();
    this.#viewport.fadeEdges();
    this.#ripple = undefined;
    this.#drawLoupe();
  }

  hostDisconnected(): void {
    this.#scheduler?.stop();
  }

  cellOf(target: EventTarget | null): number | undefined {
    return this.#pool?.cellOf(target);
  }

  /** The cell at a point of the screen, where `target` lies. No element of a cell covers its rounded corners. */
  cellAtPoint(
    screen: Point,
    target: EventTarget | null = (this.#context.host.renderRoot as ShadowRoot).elementFromPoint(...screen),
  ): number | undefined {
    const isOnGrid = (target as Element | null)?.closest?.('[role=grid]')?.parentElement === this.surface;
    if (!isOnGrid || this.geometry.isHex || this.cellOf(target) !== undefined) return this.cellOf(target);
    const { extent } = this.geometry;
    const [column, row] = this.pointAt(screen).map((index, axis) => clamp(Math.floor(index), 0, extent[axis] - 1));
    return this.geometry.cellAt(column, row);
  }

  /** A point of the screen, in columns and rows of the board. */
  pointAt(screen: Point): Point {
    return this.#viewport.pointAt(screen);
  }

  /** What a screen reader says of a cell. */
  describe(cell: number): string {
    return this.#cellView.describe(cell);
  }

  /** Whether a message at the foot of the board could cover `cell`, while one at its head would not. */
  isLow(cell: number): boolean {
    return this.#viewport.isLow(cell);
  }

  /** Scrolls the board, never the page, until `cell` and its surroundings are in view. */
  bringIntoView(cell: number): void {
    this.#viewport.bringIntoView(cell);
  }

  /** The same, once the next update has sized the board. */
  bringIntoViewSoon(cell: number): void {
    this.#viewport.bringIntoViewOnceArranged(cell);
  }

  /** Keeps cells in view above the panel, until it is given undefined. */
  keepInView(focus: Focus | undefined): void {
    if (focus) this.#viewport.keepOrientation();
    this.#focus = focus;
    this.#spotlight?.keep(focus);
  }

  /** Only for the player's own keys: it takes the focus and may scroll the page. */
  focusCell(cell: number): void {
    this.#cursor = cell;
    this.#scheduler?.refresh();
    const element = this.#pool?.elementOf(cell);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** These stay in the DOM wherever the board is scrolled to. */
  keepMounted(cells: number[]): void {
    this.#kept = cells;
  }

  showPressed(cells: number[], underFinger: number | undefined): void {
    this.#pressed = cells;
    this.#underFinger = underFinger;
  }

  showHold(cell: number): void {
    this.#ring(cell, 1);
  }

  /** Changes the pitch at once, keeping `point` of the board at a point of the screen. */
  zoomAround(pitch: number, point: Point, screen: Point): void {
    this.#viewport.zoomAround(pitch, point, screen);
  }

  endZoom(): void {
    this.#viewport.recentreIfItFits();
  }

  /** `keys` tells a screen reader how to play. */
  render(keys: string): TemplateResult {
    const { heading, orientation, readOnly } = this.#context.options.values;
    const { columns, rows, size, extent, isHex } = this.geometry;
    const { showsPuzzle, puzzle, dealing } = this.#context;
    const waits = showsPuzzle && (!puzzle || dealing.awaitsPuzzle);
    const [width, height] = isHex ? extent : [size.width, size.height];
    return html`<div
      class="stage ${orientation === 'auto' && !showsPuzzle ? 'turns' : ''} ${this.#vast ? 'vast' : ''} ${isHex ? 'hex' : ''} ${waits ? 'waits' : ''}"
      dir="ltr"
      .style=${`--width:${width};--height:${height}`}
    >
      <div class="probe"></div>
      <div class="scroller" tabindex="-1">
        <div
          role="grid"
          part="board"
          aria-label=${heading || this.#context.words('name')}
          aria-describedby="keys"
          aria-rowcount=${rows}
          aria-colcount=${columns}
          aria-readonly=${readOnly || nothing}
        ></div>
      </div>
      <div class="halo"></div>
      <div id="keys" hidden>${keys}</div>
    </div>`;
  }

  get #vast(): boolean {
    const { columns, rows, isHex } = this.geometry;
    return !isHex && (columns * rows > VAST_CELLS || this.isOverview);
  }

  #attach(): void {
    const { host, shown } = this.#context;
    const grid = find(host, '[role=grid]')!;
    this.#pool = new CellPool(grid, this.#cellView);
    const scheduler = (this.#scheduler = new FrameScheduler({
      viewport: this.#viewport,
      paint: (ranges, budget) => this.#paint(ranges, budget),
      // A pause must blank every cell at once, even in a hidden page, which gets no frames.
      isPaced: () => this.#vast && host.isConnected && !shown.concealed,
    }));
    this.#viewport.attach(this.surface, grid);
    this.hostUpdate();
    grid.addEventListener('focusin', event => this.#followFocus(event));
    grid.addEventListener('pointerdown', event => this.#mountPressed(event));
    grid.addEventListener('pointerdown', () => this.#spotlight?.moved());
    grid.addEventListener('pointercancel', () => scheduler.panBegins());
    // A press on the preview gives the focus to the scroller, which has no name or role.
    this.surface.addEventListener('focus', () => focusBoard(host));
  }

  /** Draws about `budget` cells of the given columns and rows, and says whether none is left to draw. */
  #paint(ranges: Point[], budget: number): boolean {
    const { geometry } = this;
    const kept = [this.#cursor, ...this.#kept].filter(cell => cell < geometry.columns * geometry.rows);
    // Between a new game and its first update the grid still has the old shape.
    if (kept[0] !== this.#cursor) return true;
    return this.#pool!.paint(geometry, ranges, kept, budget + (this.#ripple?.cells.size ?? 0));
  }

  restyle(): void {
    this.#cellView.restyle(this.#context.options.values);
    this.#pool?.invalidate();
    this.#scheduler?.boardChanged();
  }

  showAnotherBoard(newGame: boolean): void {
    if (newGame) {
      this.#focus = undefined;
      this.#spotlight?.drop();
    }
    if (!this.#context.shown.goesOn) {
      const cell = this.#cellOfInterest;
      this.#cursor = cell < this.#context.shown.field.codes.length ? cell : 0;
      this.#viewport.bringIntoViewOnceArranged(this.#cursor);
    }
    this.#scheduler?.boardChanged();
  }

  /** Of a game, the move that comes next or came last. Of a position, the host's first mark or what is undecided. */
  get #cellOfInterest(): number {
    const { game, shown, options } = this.#context;
    const [mark] = options.values.annotations ?? [];
    if (shown.studying) return mark ? mark.y * shown.field.width + mark.x : (shown.frontier ?? 0);
    const { record, shown: count } = game.session;
    return (record.moves[count] ?? record.moves.at(-1))?.[2] ?? record.settings.start ?? this.#cursor;
  }

  showMove({ cell, changed }: PlayedMove): void {
    this.#spotlight?.moved();
    if (changed.length > MOST_RIPPLING_CELLS) this.#ring(cell, 5);
    else if (changed.length > 1) this.#ripple = { from: cell, cells: new Set(changed) };
    this.#scheduler?.boardChanged(changed.length);
  }

  #drawLoupe(): void {
    const cell = this.#underFinger;
    const pressed =
      cell !== undefined &&
      this.pitch < TOUCHABLE_PITCH &&
      !this.isOverview &&
      !this.geometry.isHex &&
      this.#pool?.elementOf(cell);
    if (pressed) this.#loupe?.show(this.surface.parentElement!, pressed, cell, this.geometry);
    else this.#loupe?.hide();
  }

  #ring(cell: number, scale: number): void {
    const element = this.#pool?.elementOf(cell);
    if (element) ringAround(element, find(this.#context.host, '.halo')!, scale);
  }

  #followFocus({ target }: Event): void {
    const cell = this.cellOf(target) ?? this.#cursor;
    if (cell === this.#cursor) return;
    this.#cursor = cell;
    this.#context.host.requestUpdate();
  }

  /** A press on a cell that is only in the preview takes the cursor there, since the cursor's cell is always mounted. */
  #mountPressed({ target, clientX, clientY }: PointerEvent): void {
    if (this.cellOf(target) !== undefined) return;
    this.#cursor = this.cellAtPoint([clientX, clientY], target) ?? this.#cursor;
    this.#scheduler!.refresh();
  }
}
