import { refuse } from '../../core/checks.js';
import { readPosition } from '../../mines/formats/mine-position.js';
import { Minefield, type CellFace } from '../../mines/rules/field.js';
import { CodedPosition, COVERED, FLAGGED, type Position, type PositionData } from '../../mines/rules/position.js';
import type { MineRecord } from '../../mines/rules/record.js';
import type { Heard } from '../../page/signal.js';
import type { GameView } from '../shared/game.js';
import type { MineSetup } from './setup.js';

export type MineGameView = GameView<MineRecord, Minefield>;

interface Needs {
  game: Pick<MineGameView, 'session'> & { setHidden(hidden: boolean): void };
  options: { readonly values: { position?: string }; readonly applied: Heard };
  setup: Pick<MineSetup, 'study'>;
}

function fieldOf(position: PositionData): Minefield {
  return Minefield.showing(position, () => refuse('A position has no layout.'));
}

/** The board on the screen: the game's, or that of the `position` option in its place. */
export class ShownBoard {
  #game: Needs['game'];
  #studied?: Minefield;
  #studiedText = '';

  constructor({ game, options, setup }: Needs) {
    this.#game = game;
    options.applied.listen(() => {
      const { position = '' } = options.values;
      if (position === this.#studiedText) return;
      this.#studiedText = position;
      this.#studied = position ? fieldOf(readPosition(position)) : undefined;
      setup.study(this.#studied);
      game.setHidden(this.studying);
    });
  }

  get field(): Minefield {
    return this.#studied ?? this.#game.session.game;
  }

  get studying(): boolean {
    return this.#studied !== undefined;
  }

  get concealed(): boolean {
    return this.#game.session.paused;
  }

  get minesLeft(): number {
    const { mines, flags, status } = this.field;
    return status === 'won' ? 0 : mines - flags;
  }

  /** A copy, for the solver. */
  get position(): PositionData {
    const { width, height, mines, codes } = this.field;
    return { width, height, mines, codes: codes.slice() };
  }

  get visible(): Position {
    const codes = this.field.codes.map((_, cell) => {
      const face = this.faceOf(cell);
      return typeof face === 'number' ? face : face === 'flagged' || face === 'wrong' ? FLAGGED : COVERED;
    });
    return new CodedPosition(this.field, codes);
  }

  faceOf(cell: number): CellFace {
    return this.concealed ? 'covered' : this.field.face(cell);
  }
}
