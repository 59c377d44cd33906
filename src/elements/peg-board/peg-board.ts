import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { copyJson } from '../../core/record.js';
import { blackCount, CROSS, pegIndex, type Board, type PegPosition, type RuleName } from '../../pegs/board.js';
import type { PegGame } from '../../pegs/game.js';
import { beginPegs, checkPegRecord, type PegLevel, type PegRecord } from '../../pegs/record.js';
import { isValidMove, showPossibleNextStates, type NextState } from '../../pegs/rules.js';
import { BoardElement, type StatusLine } from '../shared/board-element.js';
import type { Control } from '../shared/controls.js';
import type { AddListener, MoveDetail } from '../shared/events.js';
import type { Setup } from '../shared/game-element.js';
import { numberConverter, type ReadOption } from '../shared/options.js';
import { wordsFrom, type StringOverrides, type Words } from '../shared/strings.js';
import { sharedStyles } from '../shared/styles.js';
import type PegCompanion from './companion.js';
import type { pegCompanionStrings } from './companion-strings.js';
import { boundsOf } from './drawing.js';
import { pegOf, renderPegGrid, stepCursor } from './grid.js';
import { crossPuzzle, readPegSetup } from './setup.js';
import { pegStrings } from './strings.js';
import { pegStyles } from './styles.js';

export type PegStrings = StringOverrides<typeof pegStrings & typeof pegCompanionStrings>;

const USUAL_CONTROLS = ['status', 'undo', 'redo', 'hint', 'moves', 'restart'];
/** Shown while there is no puzzle to show: before it is dealt, and during a pause. */
const blankOf = (places: readonly PegPosition[]): Board => ({
  pegs: places.map(({ x, y }) => ({ x, y, color: 'black' })),
});
const BLANK = blankOf(CROSS);

/**
 * A game of Peg Reversal.
 *
 * @tag peg-board
 * @fires {CustomEvent<MoveDetail>} game-start - The first peg was flipped.
 * @fires {CustomEvent<MoveDetail>} game-move - A peg was flipped, or a flip undone.
 * @fires {CustomEvent<EndDetail>} game-end - The game was won.
 * @fires {CustomEvent<GameDetail>} game-change - `record` changed.
 * @fires {CustomEvent<ErrorDetail>} game-error - An attribute is bad, or work failed.
 * @fires {CustomEvent<GameDetail>} boss-key - Unused keys were pressed quickly. Unless cancelled, the game pauses.
 * @slot end - Shown beside the result when the game ends.
 * @csspart peg - Every peg, with `black` or `white`, and `legal` when it can be flipped.
 * @csspart board - The grid.
 * @csspart thumbnail - A next board in the Moves view.
 * @csspart heading - The title.
 * @csspart status - The status line.
 * @csspart message - The panel for hints and results.
 * @csspart error - The faults of the attributes.
 * @csspart controls - The row of buttons.
 * @csspart button - Every button.
 * @cssprop --flagstone-cell-size - The largest distance between pegs.
 * @cssprop --flagstone-text-color
 * @cssprop --flagstone-background-color
 * @cssprop --flagstone-accent-color
 * @cssprop --flagstone-board-color
 * @cssprop --flagstone-black-color
 * @cssprop --flagstone-white-color
 */
export class PegBoard extends BoardElement<PegRecord, PegGame> {
  static override properties: PropertyDeclarations = {
    start: { useDefault: true },
    rules: { useDefault: true },
    level: { converter: numberConverter },
    seed: {},
    puzzle: { attribute: false },
    strings: { attribute: false },
  };

  static override styles = [sharedStyles, pegStyles];

  /** `"x,y"`: the white peg of the plain cross. `choose` lets the first tap pick it. */
  start = '0,0';
  /** `classic`, `trail` or `tally`. */
  rules: RuleName = 'classic';
  /** A level from 1 to 30, or `easy`, `medium` or `hard` for a generated puzzle. */
  level?: PegLevel;
  /** The same seed gives the same generated puzzle. */
  seed?: string;
  /** A board to play. It overrides `start`, `level` and `seed`. */
  puzzle?: Board;
  /** Replacements for the board's texts. */
  strings?: PegStrings;

  /** @ignore */
  declare addEventListener: AddListener<PegRecord>;
  /** @internal */
  declare companion?: PegCompanion;
  /** @internal */
  words: Words<typeof pegStrings> = wordsFrom(pegStrings, () => this.strings);
  #cursor = 0;

  constructor() {
    const fallback = {
      settings: { rules: 'classic', start: '0,0' },
      puzzle: crossPuzzle({ x: 0, y: 0 }, 'classic'),
    } as const;
    super({ kind: 'pegs', begin: beginPegs, check: checkPegRecord, fallback });
  }

  /** Every valid move with the board it leads to. */
  get nextStates(): NextState[] {
    const { board } = this.current().game;
    return board ? showPossibleNextStates(board) : [];
  }

  /** Flips a peg, counted from the centre. Tells whether that changed anything, once it is drawn. */
  async flip(x: number, y: number): Promise<boolean> {
    if (this.choosing) return Boolean(await this.withCompanion(companion => companion.choose({ x, y })));
    return this.move(() => {
      const peg = pegIndex({ x, y }, this.board);
      return peg < 0 ? undefined : ['flip', peg];
    });
  }

  undo(): Promise<boolean> {
    return this.#replay('undo', 'flipped');
  }

  redo(): Promise<boolean> {
    return this.#replay('flip', 'undone');
  }

  /** @internal */
  get board(): Board {
    return this.session.game.board ?? BLANK;
  }

  /** @internal */
  get choosing(): boolean {
    const { puzzle, settings } = this.current().record;
    return !puzzle && !settings.level;
  }

  /** @internal */
  protected loadCompanion(): Promise<{ default: typeof PegCompanion }> {
    return import('./companion.js');
  }

  /** @internal */
  protected readOptions(read: ReadOption): void {
    this.readShared(read, USUAL_CONTROLS, ['pause']);
  }

  /** @internal */
  protected readSetup(): Setup<PegRecord> {
    return readPegSetup(this);
  }

  /** @internal */
  protected adopt({ settings, puzzle }: PegRecord): void {
    this.rules = settings.rules;
    this.puzzle = settings.fixed ? copyJson(puzzle!) : undefined;
    this.level = settings.level;
    this.seed = settings.level ? settings.seed : undefined;
    this.start = settings.start ?? '0,0';
  }

  /** @internal */
  boardReplaced(): void {
    const { pegs, last } = this.board;
    const { record, game } = this.session;
    this.#cursor = pegIndex(last ?? pegs.find(peg => peg.color === 'white') ?? { x: 0, y: 0 }, this.board);
    const plain =
      record.puzzle && record.settings.rules === 'classic' && game.status !== 'won' && game.status !== 'stuck';
    if (this.companion || !plain) void this.withCompanion(companion => companion.boardReplaced());
    this.dealIfNeeded();
  }

  /** @internal */
  dealIfNeeded(): void {
    const { record } = this.session;
    if (!record.puzzle && record.settings.level)
      this.deal(() => this.withCompanion(companion => companion.deal(record)));
  }

  /** @internal */
  protected played(move: MoveDetail['move'], changed: number[]): void {
    const wasted = !changed.length;
    this.bossKey.reset();
    void this.withCompanion(companion => companion.played(move, wasted), !wasted && this.status === 'playing');
  }

  /** @internal */
  protected coordinatesOf(cell: number): PegPosition {
    const { x, y } = this.board.pegs[cell];
    return { x, y };
  }

  /** @internal */
  protected statusLine(): StatusLine {
    const { status, words } = this;
    const state = status === 'won' || status === 'stuck' ? words(status) : '';
    return { count: String(blackCount(this.board)), unit: words('toFlip'), state };
  }

  /** @internal */
  protected allControls(hint: Control, pause: Control, restart: Control): Control[] {
    const { words } = this;
    const { game, open } = this.session;
    return [
      {
        token: 'undo',
        label: words('undo'),
        icon: 'M9 5L4 10l5 5m-5-5h11a5 5 0 0 1 0 10h-3',
        key: 'u',
        disabled: !open || !game.flipped.length,
        run: () => this.undo(),
      },
      {
        token: 'redo',
        label: words('redo'),
        icon: 'M15 5l5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
        key: 'y',
        disabled: !open || !game.undone.length,
        run: () => this.redo(),
      },
      hint,
      {
        token: 'moves',
        label: words('moves'),
        icon: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
        key: 'm',
        pressed: Boolean(this.companion?.showsMoves),
        disabled: !open || !game.board,
        run: () => this.withCompanion(companion => companion.toggleMoves()),
      },
      pause,
      restart,
    ];
  }

  /** @internal */
  protected keyActions(): Record<string, () => unknown> {
    const flip = (): void => {
      this.moveCursor(0, 0);
      this.#tap(this.#cursor);
    };
    return { enter: flip, ' ': flip, u: () => this.undo(), y: () => this.redo() };
  }

  /** @internal */
  protected moveCursor(columns: number, rows: number): void {
    const peg = stepCursor(this.board, this.#cursor, columns, rows);
    this.renderRoot.querySelector<HTMLElement>(`[data-peg="${peg}"]`)?.focus();
  }

  /** @internal */
  protected renderBoard(): TemplateResult {
    const { words, readOnly, paused } = this;
    const companion = paused ? undefined : this.companion;
    const board = paused ? blankOf(this.board.pegs) : this.board;
    const { columns, rows } = boundsOf(board);
    const grid = renderPegGrid({
      board,
      words,
      readOnly,
      name: this.heading || words('name'),
      cursor: this.#cursor,
      lookOf: peg => companion?.lookOf(peg) ?? { legal: isValidMove(peg, board) },
      overlay: companion?.renderThread(),
    });
    return html`<div class="stage" .style=${`--columns:${columns};--rows:${rows}`}>
      <div class="room" ?inert=${companion?.showsMoves}>${grid}</div>
      ${companion?.renderMoves()}
    </div>`;
  }

  protected override firstUpdated(): void {
    // A tap is a plain click, which screen readers send too.
    this.renderRoot.addEventListener('click', event => this.#tap(pegOf(event.target)));
    this.renderRoot.addEventListener('focusin', event => {
      this.#cursor = pegOf(event.target) ?? this.#cursor;
      this.requestUpdate();
    });
  }

  #tap(index?: number): void {
    const peg = this.board.pegs[index!];
    if (peg && !this.readOnly) void this.flip(peg.x, peg.y);
  }

  #replay(type: string, from: 'flipped' | 'undone'): Promise<boolean> {
    return this.move(() => {
      const peg = this.session.game[from].at(-1);
      return peg === undefined ? undefined : [type, peg];
    });
  }
}
