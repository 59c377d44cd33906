import type { ReactiveController } from 'lit';
import type { FlagstoneError } from '../../../core/errors.js';
import type { NoGuessOptions } from '../../../mines/generate/no-guess.js';
import { dealOf, DEALS, settingsFor } from '../../../mines/rules/deals.js';
import type { Grade } from '../../../mines/rules/grades.js';
import { randomId } from '../../../page/stamp.js';
import { showProgress } from '../../shared/dealing-progress.js';
import type { Action } from '../../shared/panel.js';
import type { MineContext } from '../context.js';

/** Lays the mines when the first cell is opened, in the way that the game's settings ask for. */
export class Dealing implements ReactiveController {
  #context: MineContext;
  #warmed = false;

  constructor(context: MineContext) {
    this.#context = context;
    context.host.addController(this);
  }

  get awaitsPuzzle(): boolean {
    const { settings, layout } = this.#context.game.session.record;
    return !layout && settings.puzzle !== undefined;
  }

  hostConnected(): void {
    // Leaving the page cancels a puzzle that is being made.
    void this.#context.host.updateComplete.then(() => this.dealPuzzle());
  }

  dealPuzzle(): void {
    const { game, lateCode } = this.#context;
    if (!this.awaitsPuzzle) return;
    const { session } = game;
    const deal = ({ dealPuzzle }: typeof import('../puzzle/dealing.js')): Promise<boolean> | false =>
      session === game.session && dealPuzzle(this.#context);
    game.waitForDeal(async () => Boolean(await lateCode.use(import('../puzzle/dealing.js'), deal)));
  }

  hostUpdated(): void {
    const { host, game, solver } = this.#context;
    const { layout, settings } = game.session.record;
    if (this.#warmed || layout || !host.isConnected || typeof DEALS[dealOf(settings)].layout !== 'string') return;
    this.#warmed = true;
    // Not until the board is painted, which a starting worker would hold up on a small device.
    requestAnimationFrame(() => setTimeout(() => host.isConnected && !game.session.record.layout && solver.warmUp()));
  }

  /** Does nothing unless opening `start` would be the first move of a game with no layout. A search gives a promise. */
  dealFrom(start: number): Promise<boolean> | undefined {
    const { game } = this.#context;
    const { record, game: field, open } = game.session;
    if (record.layout || !open || game.hidden || !field.canOpen(start)) return undefined;
    const { width, height, mines, firstMove, grade, seed = randomId() } = record.settings;
    const wanted = { width, height, mines, seed, start, opening: firstMove === 'opening' };
    const { layout } = DEALS[dealOf(record.settings)];
    if (typeof layout === 'string') return this.#search(layout, { ...wanted, grade });
    game.dealForMove({ layout: layout(wanted) });
    return undefined;
  }

  async #search(job: 'dealNoGuess', wanted: NoGuessOptions): Promise<boolean> {
    const { game, solver, messages } = this.#context;
    const dealt = await solver.ask(job, wanted, {
      onProgress: progress => showProgress(this.#context.shared, progress),
      remedies: error => [this.#remedyFor(error)],
    });
    if (messages.current?.progress !== undefined) messages.close();
    // A pause drops the move, and the layout suits no other.
    if (!dealt || !game.session.open) return false;
    game.dealForMove(dealt);
    return true;
  }

  #remedyFor({ phrase }: FlagstoneError): Action {
    const { options, words } = this.#context;
    const { nearest: grade } = (phrase?.values ?? {}) as { nearest?: Grade };
    return grade
      ? { label: words('playGrade', { grade }), run: () => options.change({ grade }) }
      : { label: words('playClassic'), run: () => options.change(settingsFor('classic')) };
  }
}
