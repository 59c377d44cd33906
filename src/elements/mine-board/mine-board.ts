import type { Minefield } from '../../mines/rules/field.js';
import type { Position } from '../../mines/rules/position.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { cellAt } from '../../mines/rules/size.js';
import { MINE_OPTIONS } from '../../page/mine-board/options.js';
import type { Properties } from '../../page/options.js';
import { BoardElement } from '../shared/board-element.js';
import type { Listening } from '../shared/events.js';
import { drawn, find } from '../shared/host.js';
import type { StringOverrides } from '../shared/localizer.js';
import { propertiesOf, startingValues } from '../shared/options.js';
import { sharedStyles } from '../shared/styles.js';
import { annotationStyles } from './annotation-styles.js';
import { cellStyles } from './grid/cell-styles.js';
import { gridStyles } from './grid/styles.js';
import type { MineTexts } from './locales/index.js';
import { MineSetup } from './setup.js';
import { MineContext } from './context.js';

export type MineStrings = StringOverrides<MineTexts>;

export interface MineBoard extends Properties<Omit<typeof MINE_OPTIONS, 'cols' | 'rows' | 'mines' | 'strings'>> {
  /** Texts to use in place of the board's own. */
  strings?: MineStrings;
}

/**
 * A game of Minesweeper.
 *
 * @slot learn-TECHNIQUE - Beside the name of a technique in a hint, for a link to a lesson: `learn-1-2-1`, `learn-hole` and so on.
 * @csspart cell - Every cell. It also has one of the next six parts.
 * @csspart covered - A covered cell.
 * @csspart open - An open cell.
 * @csspart flagged - A flag.
 * @csspart mine - A mine, shown after a loss.
 * @csspart hit - The mine that was hit.
 * @csspart wrong - A wrong flag, shown after a loss.
 * @csspart hidden - In a puzzle, an open cell with no number.
 * @csspart counting - In a puzzle, the number that is touched, pointed at or at the cursor.
 * @csspart counted - A cell that this number counts.
 * @csspart tried - A cell with a try of What if.
 * @csspart overrun - A number that the tries would break.
 * @csspart note - The line above a puzzle, and that of What if.
 * @csspart stars - A puzzle's stars, in the clock's place.
 * @csspart question - A covered cell with a question mark.
 * @csspart pressed - A cell that is held down.
 * @csspart start - The cell to open first.
 * @csspart clue - A number that a hint rests on.
 * @csspart area - A cell that those numbers share, or that is in a group of a count.
 * @csspart tone-a - The colour of clue A and its group. B, C and D have `tone-b`, `tone-c` and `tone-d`, and then they repeat.
 * @csspart safe - A cell that is proved safe.
 * @csspart mined - A cell that is proved to be a mine.
 * @csspart known - A mine that an earlier step of the hint proved, or a flag that it counts.
 * @csspart cleared - A cell that an earlier step proved safe.
 * @csspart unproved - A flag that the hint does not count.
 * @csspart supposed - The cell that a chain begins by supposing something of.
 * @csspart consequence - A cell that follows from that supposition.
 * @csspart distant - Of those, after a refused move, one that shares no number with the refused cell.
 * @csspart latest - Of those two kinds, a cell that the present page is about.
 * @csspart asked - The cell that the player asked about.
 * @csspart dimmed - A cell that has no part in the hint.
 * @csspart guess - The best guess.
 * @csspart broken - A number that has more flags around it than it counts.
 * @csspart conflict - In an `editable` position, a number that no layout can meet. It is a `clue` too.
 * @csspart odds - A cell that shows its odds.
 * @csspart fit-button - Of the zoom buttons, the one that shows all of the board.
 * @csspart whole - That button, while all of the board shows without it.
 * @csspart next - The cell that is played next, after `seek()`.
 */
export class MineBoard extends BoardElement<MineRecord, Minefield> {
  static override properties = propertiesOf(MINE_OPTIONS);
  static override styles = [...sharedStyles, gridStyles, cellStyles, annotationStyles];

  declare addEventListener: Listening<MineRecord>;
  declare removeEventListener: Listening<MineRecord>;
  #setup = new MineSetup(this);
  #current = this.useContext(new MineContext(this, this.#setup));

  constructor() {
    super();
    Object.assign(this, startingValues(MINE_OPTIONS));
  }

  /** The width in cells. */
  get cols(): number {
    return this.#setup.size.width;
  }
  set cols(value: number | undefined) {
    this.#give('cols', value);
  }

  /** The height in cells. */
  get rows(): number {
    return this.#setup.size.height;
  }
  set rows(value: number | undefined) {
    this.#give('rows', value);
  }

  /** The number of mines. */
  get mines(): number {
    return this.#setup.size.mines;
  }
  set mines(value: number | undefined) {
    this.#give('mines', value);
  }

  /** Mines less flags, which may be negative. A win flags every mine. */
  get minesLeft(): number {
    return this.#current().shown.minesLeft;
  }

  /** The position that the player sees, which later moves do not change. In a pause every cell is covered. Of a puzzle, it is a `PuzzlePosition`. */
  get visible(): Position {
    return this.#current().shown.visible;
  }

  /** The width and height, in pixels, that the cells have between the bars. */
  get room(): { width: number; height: number } {
    const stage = find(this, '.stage');
    return { width: stage?.clientWidth ?? 0, height: stage?.clientHeight ?? 0 };
  }

  /** Opens a cell, counted from 0 at the top left. Off the board, the promise is rejected. */
  async reveal(x: number, y: number): Promise<boolean> {
    return this.#current().moves.playAt('reveal', x, y);
  }

  /** Sets or clears a flag. */
  async flag(x: number, y: number): Promise<boolean> {
    return this.#current().moves.playAt('flag', x, y);
  }

  /** Opens the other neighbours of a number whose flags match it. */
  async chord(x: number, y: number): Promise<boolean> {
    return this.#current().moves.playAt('chord', x, y);
  }

  /**
   * Shows why a covered cell is safe or a mine, or else its odds. With no cell, it lets the player point at one. After a
   * loss it speaks of the board before the last move.
   */
  async why(x?: number, y?: number): Promise<void> {
    const { hints, shown } = this.#current();
    await (x === undefined ? hints.pick() : hints.explainCell(cellAt(x, y, shown.field)));
    await drawn(this);
  }

  /** Shows what could be known about the move that lost the game, or about the next move after `seek()`. */
  async explainMove(): Promise<void> {
    await this.#current().hints.explainMove();
    await drawn(this);
  }

  #give(name: 'cols' | 'rows' | 'mines', value: unknown): void {
    this.#setup.give(name, value);
    this.requestUpdate(name);
  }
}
