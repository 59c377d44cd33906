import type { PlayedMove } from '../../shared/game.js';
import { dealOf, DEALS } from '../../../mines/rules/deals.js';
import { randomId } from '../../../page/stamp.js';
import type { Action } from '../../shared/panel.js';
import type { MineContext } from '../context.js';

/** In a game that has a referee, has each move ruled on before it opens anything. */
export class Referee {
  #context: MineContext;
  #nextIsForced = false;
  #lastWasForced = false;

  constructor(context: MineContext) {
    this.#context = context;
  }

  reset(): void {
    this.#lastWasForced = false;
  }

  /** Says so if the move was a forced guess. */
  afterMove({ changed }: PlayedMove): void {
    const { messages, words } = this.#context;
    if (changed.length) this.#lastWasForced = this.#nextIsForced;
    if (this.#nextIsForced) messages.say(`${messages.spoken}. ${words('wasForced')}`);
    this.#nextIsForced = false;
  }

  get lastWasForced(): boolean {
    return this.#lastWasForced;
  }

  /** Undefined if the move needs no ruling. Otherwise it says whether to play it. */
  rule(move: 'reveal' | 'chord', cell: number): Promise<boolean> | undefined {
    const { game } = this.#context;
    const { record, game: field, open } = game.session;
    const job = DEALS[dealOf(record.settings)].referee;
    if (!job || !open || game.hidden || field.status !== 'playing') return undefined;
    const cells = move === 'chord' ? field.chordCells(cell) : field.canOpen(cell) ? [cell] : [];
    return cells.length ? this.#consult(job, cells, () => game.move(() => [move, cell])) : undefined;
  }

  /** Every move is ruled on, mine or not, so that being asked to confirm one gives nothing away. */
  async #consult(job: 'forgive', cells: number[], playUnruled: () => unknown): Promise<boolean> {
    const { game, shown, solver, messages, words } = this.#context;
    const { layout, settings } = game.session.record;
    const { position } = shown;
    const seed = `${settings.seed ?? randomId()} ${cells}`;
    const remedies = (): Action[] => [{ label: words('openAnyway'), run: playUnruled }];
    const hitsMine = cells.some(cell => layout!.mined.includes(cell));
    const ruling = await solver.ask(job, { position, cells, hitsMine, seed }, { remedies });
    if (!ruling || !game.session.open) return false;
    if (ruling.kind === 'too-tangled')
      messages.show(() => ({ text: words('tooTangledToForgive'), actions: remedies() }));
    if (ruling.kind !== 'forced') return ruling.kind === 'ordinary';
    if (ruling.mined) game.dealForMove({ layout: { ...layout!, mined: ruling.mined } });
    return (this.#nextIsForced = true);
  }
}
