import { FLAGGED, QUESTIONED } from '../../mines/rules/position.js';
import { cellAt, neighbours } from '../../mines/rules/size.js';
import type { MineContext } from './context.js';

export type MoveName = 'reveal' | 'flag' | 'chord';

export const opensCells = (type: string): boolean => type === 'reveal' || type === 'chord';

/** The three moves, whoever makes them. Each tells whether it changed anything, once that is drawn. */
export class Moves {
  #context: MineContext;

  constructor(context: MineContext) {
    this.#context = context;
  }

  async playAt(move: MoveName, x: unknown, y: unknown): Promise<boolean> {
    // Until it is dealt, a puzzle has no size.
    const { game, dealing } = this.#context;
    if (dealing.awaitsPuzzle && !(await game.dealing)) return false;
    return this.play(move, cellAt(x, y, this.#context.shown.field));
  }

  play(move: MoveName, cell: number): Promise<boolean> {
    const { game, options, shown, dealing, referee } = this.#context;
    const mines = move === 'chord' && options.values.autoFlag ? this.#unflaggedMinesAround(cell) : [];
    if (mines.length) return this.#flagAll(mines);
    const prepare = (): Promise<boolean> | undefined =>
      move === 'flag'
        ? undefined
        : ((move === 'reveal' ? dealing.dealFrom(cell) : undefined) ?? referee.rule(move, cell));
    const asks = (): boolean => move === 'flag' && options.values.questionMarks && shown.field.codes[cell] === FLAGGED;
    return game.move(() => [asks() ? 'question' : move, cell], prepare);
  }

  /** The covered neighbours that a number alone shows to be mines. */
  #unflaggedMinesAround(cell: number): number[] {
    const { field } = this.#context.shown;
    const covered = neighbours(cell, field).filter(other => field.codes[other] < 0);
    return covered.length === field.codes[cell] ? covered.filter(other => field.canOpen(other)) : [];
  }

  /** Each flag is a move of the record. A question mark takes one more, to clear it. */
  async #flagAll(cells: number[]): Promise<boolean> {
    const { game, shown } = this.#context;
    const steps = cells.flatMap(cell => (shown.field.codes[cell] === QUESTIONED ? [cell, cell] : cell));
    const moves = steps.map(cell => game.move(() => (shown.field.canOpen(cell) ? ['flag', cell] : undefined)));
    return (await Promise.all(moves)).includes(true);
  }
}
