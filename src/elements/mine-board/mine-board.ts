import type { PropertyDeclarations, TemplateResult } from 'lit';
import { wholeNumber } from '../../core/checks.js';
import { isOver } from '../../core/session.js';
import { formatGrid } from '../../mines/formats/text-grid.js';
import type { Minefield } from '../../mines/rules/field.js';
import { levelOf, type BoardSize, type Level } from '../../mines/rules/size.js';
import { FLAGGED } from '../../mines/rules/position.js';
import { randomLayout } from '../../mines/rules/random-layout.js';
import { beginMines, checkMineRecord, type FirstMove, type MineRecord } from '../../mines/rules/record.js';
import { BoardElement, type StatusLine } from '../shared/board-element.js';
import type { Control } from '../shared/controls.js';
import type { AddListener, MoveDetail } from '../shared/events.js';
import type { Setup } from '../shared/game-element.js';
import { numberConverter, type ReadOption } from '../shared/options.js';
import { randomId } from '../../page/stamp.js';
import { number } from '../shared/numbers.js';
import { wordsFrom, type StringOverrides, type Words } from '../shared/strings.js';
import { sharedStyles } from '../shared/styles.js';
import type { CellNote } from './artist.js';
import { BoardView } from './board-view.js';
import { mineControls, mineKeys } from './commands.js';
import type MineCompanion from './companion.js';
import type { mineCompanionStrings } from './companion-strings.js';
import {
  fieldOfPosition,
  readMineOptions,
  readMineSetup,
  resolveSize,
  sizeOfLayout,
  type GivenSize,
  type MineOptions,
  type TapAction,
  type Zoom,
} from './options.js';
import type { Gesture } from './pointer.js';
import { mineStrings } from './strings.js';
import { mineStyles } from './styles.js';

export type MineStrings = StringOverrides<typeof mineStrings & typeof mineCompanionStrings>;

const USUAL_CONTROLS = ['status', 'mode', 'hint', 'pause', 'restart', 'zoom'];

/**
 * A game of Minesweeper.
 *
 * @tag mine-board
 * @fires {CustomEvent<MoveDetail>} game-start - The first cell was opened.
 * @fires {CustomEvent<MoveDetail>} game-move - A move changed the board.
 * @fires {CustomEvent<EndDetail>} game-end - The game was won or lost.
 * @fires {CustomEvent<GameDetail>} game-change - `record` changed.
 * @fires {CustomEvent<OptionDetail>} option-change - The player changed an option with a built-in control.
 * @fires {CustomEvent<ErrorDetail>} game-error - An attribute is bad, or work failed.
 * @fires {CustomEvent<GameDetail>} boss-key - Unused keys were pressed quickly. Unless cancelled, the game pauses.
 * @slot end - Shown beside the result when the game ends.
 * @csspart cell - Every cell, with one of `covered`, `open`, `flagged`, `mine`, `hit` and `wrong`.
 * @csspart board - The grid.
 * @csspart heading - The title.
 * @csspart status - The status line.
 * @csspart message - The panel for hints and results.
 * @csspart error - The faults of the attributes.
 * @csspart controls - The row of buttons.
 * @csspart button - Every button.
 * @cssprop --flagstone-cell-size - The distance between cells.
 * @cssprop --flagstone-text-color
 * @cssprop --flagstone-background-color
 * @cssprop --flagstone-accent-color - The rings of a hint.
 * @cssprop --flagstone-covered-color
 * @cssprop --flagstone-open-color
 * @cssprop --flagstone-hit-color - Behind the mine that was hit.
 * @cssprop --flagstone-wrong-color - Behind a wrong flag.
 * @cssprop --flagstone-mine-color
 * @cssprop --flagstone-flag-color
 * @cssprop --flagstone-digit-1-color
 * @cssprop --flagstone-digit-2-color
 * @cssprop --flagstone-digit-3-color
 * @cssprop --flagstone-digit-4-color
 * @cssprop --flagstone-digit-5-color
 * @cssprop --flagstone-digit-6-color
 * @cssprop --flagstone-digit-7-color
 * @cssprop --flagstone-digit-8-color
 */
export class MineBoard extends BoardElement<MineRecord, Minefield> {
  static override properties: PropertyDeclarations = {
    level: {},
    seed: {},
    layout: {},
    start: {},
    position: {},
    odds: { type: Boolean, reflect: true },
    autoplay: { type: Boolean, reflect: true },
    firstMove: { attribute: 'first-move', useDefault: true },
    noGuess: { attribute: 'no-guess', type: Boolean, reflect: true },
    revealButton: { attribute: 'reveal-button', converter: numberConverter, useDefault: true },
    flagButton: { attribute: 'flag-button', converter: numberConverter, useDefault: true },
    tap: { reflect: true, useDefault: true },
    holdMs: { attribute: 'hold-ms', converter: numberConverter, useDefault: true },
    orientation: { useDefault: true },
    zoom: { converter: numberConverter, useDefault: true },
    questionMarks: { attribute: 'question-marks', type: Boolean },
    digitChars: { attribute: 'digit-chars', useDefault: true },
    mineChar: { attribute: 'mine-char', useDefault: true },
    flagChar: { attribute: 'flag-char', useDefault: true },
    strings: { attribute: false },
    cols: { converter: numberConverter, noAccessor: true },
    rows: { converter: numberConverter, noAccessor: true },
    mines: { converter: numberConverter, noAccessor: true },
  };

  static override styles = [sharedStyles, mineStyles];

  /** `beginner`, `intermediate` or `expert`. `cols`, `rows` and `mines` override it. */
  level?: Level;
  /** The same seed and first cell give the same board. */
  seed?: string;
  /** A fixed board: rows of `*` and `.`, parted by line breaks or `/`. */
  layout?: string;
  /** `"x,y"`: a cell that is marked to be opened first. */
  start?: string;
  /** A `.mine` position to look at, with odds and hints but no moves. */
  position?: string;
  /** Shows the odds of a mine on every covered cell. */
  odds = false;
  /** The solver plays. */
  autoplay = false;
  /** `safe`: the first cell is never a mine. `opening`: nor are its neighbours. */
  firstMove: FirstMove = 'safe';
  /** Deals only boards that logic alone can clear. */
  noGuess = false;
  /** The mouse button that opens: 0 left, 1 middle, 2 right. */
  revealButton = 0;
  /** The mouse button that flags. */
  flagButton = 2;
  /** What a tap does, `reveal` or `flag`; a hold does the other. */
  tap: TapAction = 'reveal';
  /** How long a hold takes. */
  holdMs = 350;
  /** `auto` turns the board on its side where it fits better. */
  orientation: 'fixed' | 'auto' = 'fixed';
  /** `auto`, `fit`, or the distance between cells in pixels. */
  zoom: Zoom = 'auto';
  /** Flagging cycles through flag, question mark and clear. */
  questionMarks = false;
  /** The marks for 1 to 8: eight characters, or eight words parted by spaces. */
  digitChars = '12345678';
  /** Text to draw for a mine. */
  mineChar = '';
  /** Text to draw for a flag. */
  flagChar = '';
  /** Replacements for the board's texts. */
  strings?: MineStrings;

  /** @ignore */
  declare addEventListener: AddListener<MineRecord>;
  /** @internal */
  declare companion?: MineCompanion;
  /** @internal */
  words: Words<typeof mineStrings> = wordsFrom(mineStrings, () => this.strings);
  #given: GivenSize = {};
  #options!: MineOptions;
  #askedEarly = false;
  /** What the `position` attribute shows in place of the game. */
  #studied?: Minefield;
  #studiedText?: string;
  /** @internal */
  view = new BoardView(this, {
    field: () => this.shown,
    options: () => this.#options,
    concealed: () => Boolean(this.session.record.paused),
    takesInput: () => !this.readOnly && !this.#studied && this.session.open,
    note: cell => this.#noteOn(cell),
    act: (gesture, cell) => void this.#act(gesture, cell),
    words: this.words,
  });

  constructor() {
    const settings = { ...resolveSize({}, undefined), firstMove: 'safe', noGuess: false } as const;
    super({ kind: 'mines', begin: beginMines, check: checkMineRecord, fallback: { settings, layout: null } });
  }

  /** The width, 1 to 255. */
  get cols(): number {
    return this.#size.width;
  }
  set cols(value: number | undefined) {
    this.#give('cols', value);
  }

  /** The height, 1 to 255. */
  get rows(): number {
    return this.#size.height;
  }
  set rows(value: number | undefined) {
    this.#give('rows', value);
  }

  /** The number of mines; by default 20% of the cells. */
  get mines(): number {
    return this.#size.mines;
  }
  set mines(value: number | undefined) {
    this.#give('mines', value);
  }

  /** Mines less flags; it may be negative. A win flags every mine. */
  get minesLeft(): number {
    this.current();
    const { mines, flags, status } = this.shown;
    return status === 'won' ? 0 : mines - flags;
  }

  /** Opens a cell, counted from 0 at the top left. Tells whether that changed anything, once it is drawn. */
  async reveal(x: number, y: number): Promise<boolean> {
    return this.#reveal(this.#cellAt(x, y));
  }

  /** Sets or clears a flag. */
  async flag(x: number, y: number): Promise<boolean> {
    return this.#flag(this.#cellAt(x, y));
  }

  /** Opens the other neighbours of a number whose flags match it. */
  async chord(x: number, y: number): Promise<boolean> {
    return this.#act('chord', this.#cellAt(x, y));
  }

  /** @internal */
  get shown(): Minefield {
    return this.#studied ?? this.session.game;
  }

  /** @internal Changes an option for the player. */
  setOption<Name extends 'tap' | 'zoom' | 'odds' | 'autoplay' | 'noGuess'>(name: Name, value: this[Name]): void {
    if (this[name] === value) return;
    this[name] = value;
    this.emit('option-change', { name, value });
  }

  /** @internal */
  protected loadCompanion(): Promise<{ default: typeof MineCompanion }> {
    return import('./companion.js');
  }

  /** @internal */
  protected readOptions(read: ReadOption): void {
    this.readShared(read, USUAL_CONTROLS, ['odds']);
    this.#options = readMineOptions(this, read);
    const studied = read<Minefield | undefined>('position', this.position || null, undefined, fieldOfPosition);
    if (this.position !== this.#studiedText) {
      [this.#studied, this.#studiedText] = [studied, this.position];
      if (this.session) this.boardReplaced(false);
    }
    const [mine, flag] = this.shared.theme === 'plain' ? 'MF' : ['', ''];
    this.view.setMarks({
      digits: this.#options.digits,
      mine: String(this.mineChar || mine),
      flag: String(this.flagChar || flag),
    });
  }

  /** @internal */
  protected readSetup(): Setup<MineRecord> {
    return readMineSetup(this, this.#given);
  }

  /** @internal */
  protected adopt({ settings, layout }: MineRecord): void {
    const { width, height, mines, start } = settings;
    this.level = levelOf(settings);
    this.#given = { loaded: this.level || !mines ? undefined : { width, height, mines } };
    this.layout = settings.fixed ? formatGrid(layout!) : undefined;
    this.start = start == null ? undefined : `${start % width},${Math.floor(start / width)}`;
    this.seed = settings.seed;
    this.position = this.#studied = this.#studiedText = undefined;
    this.firstMove = settings.firstMove;
    this.noGuess = settings.noGuess;
    this.requestUpdate('cols');
  }

  /** @internal */
  protected boardReplaced(newGame: boolean): void {
    const { record, game, shown, live } = this.session;
    const { cursor } = this.view;
    const wanted = (record.moves[shown] ?? record.moves.at(-1))?.[2] ?? record.settings.start ?? cursor;
    this.view.reset(wanted < this.shown.codes.length ? wanted : 0);
    if (this.companion || !live || isOver(game.status))
      void this.withCompanion(companion => companion.boardReplaced(newGame));
  }

  /** @internal */
  protected played({ type, x, y }: MoveDetail['move'], changed: number[]): void {
    const { width, status } = this.session.game;
    const cell = y * width + x;
    this.bossKey.reset();
    this.view.rippleFrom(cell, changed);
    void this.withCompanion(companion => companion.played(type, cell, changed), !isOver(status));
  }

  /** @internal */
  protected coordinatesOf(cell: number): { x: number; y: number } {
    const { width } = this.session.game;
    return { x: cell % width, y: Math.floor(cell / width) };
  }

  /** @internal */
  protected statusLine(): StatusLine {
    const { minesLeft: count, words } = this;
    const { status } = this.shown;
    return {
      count: number(count),
      unit: words('minesLeft', { count }),
      state: words(status === 'won' || status === 'lost' ? status : 'alive'),
    };
  }

  /** @internal */
  protected allControls(hint: Control, pause: Control, restart: Control): Control[] {
    const controls = mineControls(
      this,
      this.#options,
      this.#studied ? { ...hint, disabled: false } : hint,
      pause,
      restart,
    );
    return controls.filter(({ token }) => !this.#studied || ['hint', 'odds', 'zoom'].includes(token));
  }

  /** @internal */
  protected keyActions(): Record<string, () => unknown> {
    return mineKeys(this);
  }

  /** @internal */
  protected moveCursor(columns: number, rows: number): void {
    this.view.moveCursor(columns, rows);
  }

  /** @internal */
  protected renderBoard(): TemplateResult {
    return this.view.render(this.heading || this.words('name'), this.readOnly);
  }

  protected override updated(): void {
    this.companion?.refresh();
    // Zoom gestures and the solver come with the companion, so a board that needs them cannot wait for the first move.
    const needed = this.odds || this.autoplay || this.noGuess || !this.view.viewport.fits;
    if (this.companion || this.#askedEarly || !needed) return;
    this.#askedEarly = true;
    void this.withCompanion(() => {}, !this.odds && !this.autoplay);
  }

  get #size(): BoardSize {
    return this.#studied ?? sizeOfLayout(this.layout) ?? resolveSize(this.#given, this.level);
  }

  #give(name: 'cols' | 'rows' | 'mines', value: unknown): void {
    this.#given[name] = value ?? undefined;
    this.requestUpdate(name);
  }

  #cellAt(x: number, y: number): number {
    this.current();
    const { width, height } = this.shown;
    return wholeNumber('x', x, 0, width - 1) + width * wholeNumber('y', y, 0, height - 1);
  }

  #act(gesture: Gesture, cell: number): Promise<boolean> {
    if (gesture === 'flag') return this.#flag(cell);
    if (gesture === 'chord' || this.session.game.codes[cell] >= 0) return this.#play(() => 'chord', cell);
    return (gesture === 'tap') === (this.#options.tap === 'reveal') ? this.#reveal(cell) : this.#flag(cell);
  }

  #flag(cell: number): Promise<boolean> {
    return this.#play(() => (this.questionMarks && this.shown.codes[cell] === FLAGGED ? 'question' : 'flag'), cell);
  }

  #reveal(cell: number): Promise<boolean> {
    const { record, game, open } = this.current();
    if (!record.layout && open && !this.#studied && game.canOpen(cell)) {
      const { width, height, mines, noGuess, firstMove, seed = randomId() } = record.settings;
      if (noGuess) this.deal(() => this.withCompanion(companion => companion.deal(record, cell)));
      else record.layout = randomLayout({ width, height, mines, seed, start: cell, opening: firstMove === 'opening' });
    }
    return this.#play(() => 'reveal', cell);
  }

  #play(type: () => string, cell: number): Promise<boolean> {
    return this.move(() => (this.#studied ? undefined : [type(), cell]));
  }

  #noteOn(cell: number): CellNote | undefined {
    const { game, record } = this.session;
    if (game.status !== 'ready' || cell !== record.settings.start || this.#studied) return this.companion?.noteOn(cell);
    return { part: 'start', mark: 'target', spoken: this.words('start') };
  }
}
