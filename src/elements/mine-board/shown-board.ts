import { refuse } from '../../core/checks.js';
import { replay } from '../../core/session.js';
import { readPosition } from '../../mines/formats/mine-position.js';
import { Minefield, type CellFace } from '../../mines/rules/field.js';
import {
  CodedPosition,
  COVERED,
  FLAGGED,
  HIDDEN,
  withCodes,
  type Position,
  type PositionData,
} from '../../mines/rules/position.js';
import { beginMines } from '../../mines/rules/record.js';
import { neighbours } from '../../mines/rules/size.js';
import type { MineContext } from './context.js';

/** A number is `finished` with all its flags and no other covered neighbour, and `broken` with too many flags. */
export type NumberStanding = 'finished' | 'broken' | undefined;

function fieldOf(position: PositionData): Minefield {
  return Minefield.showing(position, () => refuse('A position has no layout.'));
}

const isSameSize = (one: PositionData, other: PositionData): boolean =>
  one.width === other.width && one.height === other.height;

const followsFrom = (later: PositionData, earlier: PositionData): boolean =>
  isSameSize(later, earlier) && earlier.codes.every((code, cell) => code < 0 || code === later.codes[cell]);

/** The board on the screen: the game's, the game's before its last move, or that of the `position` option. */
export class ShownBoard {
  #context: MineContext;
  #earlier?: Minefield;
  #studied?: Minefield;
  #studiedText = '';
  #goesOn = false;
  #editable = false;

  constructor(context: MineContext) {
    this.#context = context;
  }

  followOptions(): void {
    const { game, options, setup } = this.#context;
    const { position = '', editable, readOnly } = options.values;
    this.#editable = editable && !readOnly;
    if (position === this.#studiedText) return;
    this.#studiedText = position;
    const before = this.#studied;
    this.#studied = position ? fieldOf(readPosition(position)) : undefined;
    this.#goesOn = Boolean(before && this.#studied && (editable ? isSameSize : followsFrom)(this.#studied, before));
    setup.study(this.#studied);
    game.setHidden(this.studying);
  }

  get field(): Minefield {
    return this.#studied ?? this.#earlier ?? this.#context.game.session.game;
  }

  get lookingBack(): boolean {
    return this.#earlier !== undefined;
  }

  /** Shows the board as it was before the last move. The game itself stays as it is. */
  lookBack(on: boolean): void {
    if (on === this.lookingBack) return;
    const { record } = this.#context.game.session;
    this.#earlier = on ? replay(beginMines(record), record, 0, record.moves.length - 1) : undefined;
    this.#context.grid.boardChanged();
    this.#context.host.requestUpdate();
  }

  get studying(): boolean {
    return this.#studied !== undefined;
  }

  get editing(): boolean {
    return this.studying && this.#editable;
  }

  /** Whether the position differs from the one before it only as play, or an edit, would change it. */
  get goesOn(): boolean {
    return this.#goesOn;
  }

  get concealed(): boolean {
    return this.#context.game.session.paused;
  }

  get minesLeft(): number {
    const { mines, flags, status } = this.field;
    return status === 'won' ? 0 : mines - flags;
  }

  /** A copy, for the solver. */
  get position(): PositionData {
    return withCodes(this.field, this.field.codes.slice());
  }

  get visible(): Position {
    const codes = this.field.codes.map((_, cell) => {
      const face = this.faceOf(cell);
      if (face === 'hidden') return HIDDEN;
      return typeof face === 'number' ? face : face === 'flagged' || face === 'wrong' ? FLAGGED : COVERED;
    });
    return new CodedPosition(this.field, codes);
  }

  /** How a number stands with its flags. Asked of every number at each move, so on an ordinary board it makes no list. */
  standingOf(cell: number): NumberStanding {
    const { codes, width, neighbourhood } = this.field;
    const x = cell % width;
    let [flags, covered] = [0, 0];
    const count = (other: number): unknown => (codes[other] === FLAGGED ? flags++ : codes[other] < 0 && covered++);
    if (neighbourhood) neighbours(cell, this.field).forEach(count);
    else
      for (let middle = cell - width; middle <= cell + width; middle += width)
        for (let other = x ? middle - 1 : middle; other <= (x + 1 < width ? middle + 1 : middle); other++) count(other);
    return flags > codes[cell] ? 'broken' : flags === codes[cell] && !covered ? 'finished' : undefined;
  }

  /** Where a position is still undecided: the middle one of the covered cells that touch a number. */
  get frontier(): number | undefined {
    const { field } = this;
    const cells = [...field.codes.keys()].filter(
      cell => field.canOpen(cell) && neighbours(cell, field).some(other => field.codes[other] >= 0),
    );
    return cells[cells.length >> 1];
  }

  faceOf(cell: number): CellFace {
    return this.concealed ? 'covered' : this.field.face(cell);
  }
}
