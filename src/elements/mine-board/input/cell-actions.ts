import { coordinatesOf } from '../../../mines/rules/size.js';
import type { MoveName } from '../moves.js';
import { askAbout } from '../assist/asking.js';
import type { MineContext } from '../context.js';

/** All of the player's input on a cell comes through here, so that the host hears of it first and can cancel it. */
export class CellActions {
  #context: MineContext;

  constructor(context: MineContext) {
    this.#context = context;
  }

  /** A position takes no move, but its host may make something of one. */
  get takesMoves(): boolean {
    const { options, game, shown } = this.#context;
    return (
      !options.values.readOnly &&
      !this.#context.dealing.awaitsPuzzle &&
      (shown.studying ? !game.session.paused : game.session.open)
    );
  }

  /** What would open a cell makes a try, which is no move. */
  get isDrafting(): boolean {
    return this.#context.options.values.draft;
  }

  play(move: MoveName, cell: number): void {
    const { game, shown, moves, editor, whatIf, messages } = this.#context;
    if (move === 'reveal' && messages.current?.isClosedBy?.(cell)) return messages.close();
    if (this.isDrafting && move !== 'flag') return void (this.takesMoves && whatIf?.tryCell(cell));
    // A listener may put another board in the place of the one that the player aimed at.
    const [{ session }, { studying, field }] = [game, shown];
    if (!this.takesMoves || !this.#announce(move, cell) || session !== game.session) return;
    if (!studying) void moves.play(move, cell);
    else if (shown.editing && field === shown.field) editor?.act(move, cell);
  }

  /** `move` is what the same input would have played. */
  ask(move: MoveName, cell: number): void {
    if (this.#announce(move, cell)) askAbout(this.#context, cell);
  }

  #announce(type: MoveName, cell: number): boolean {
    return this.#context.emit('cell-action', { type, ...coordinatesOf(cell, this.#context.shown.field) });
  }
}
