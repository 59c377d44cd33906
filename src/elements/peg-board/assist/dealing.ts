import type { ReactiveController } from 'lit';
import { randomId } from '../../../page/stamp.js';
import type { Board, PuzzleRules } from '../../../pegs/board.js';
import type { PuzzleOptions } from '../../../pegs/generate.js';
import { showProgress } from '../../shared/dealing-progress.js';
import type { Action } from '../../shared/panel.js';
import type { PegContext } from '../context.js';

/** Gives a game its numbered level or its generated puzzle. */
export class Dealing implements ReactiveController {
  #context: PegContext;

  constructor(context: PegContext) {
    this.#context = context;
    context.host.addController(this);
  }

  hostConnected(): void {
    // Leaving the page cancels a puzzle that is being made.
    void this.#context.host.updateComplete.then(() => this.dealIfNeeded());
  }

  dealIfNeeded(): void {
    const { game, lateCode } = this.#context;
    const { session } = game;
    const { level, seed = randomId() } = session.record.settings;
    const rules = session.record.settings.rules as PuzzleRules;
    if (session.record.puzzle || !level) return;
    const deal = (puzzle?: Board): boolean => {
      if (!puzzle || session !== game.session) return false;
      game.deal({ puzzle });
      return true;
    };
    game.waitForDeal(async () => {
      if (typeof level === 'string') return deal(await this.#generate({ rules, level, seed }));
      const levels = import('../../../pegs/levels/index.js');
      return Boolean(await lateCode.use(levels, ({ levelBoard }) => deal(levelBoard(rules, level))));
    });
  }

  async #generate(wanted: PuzzleOptions): Promise<Board | undefined> {
    const { game, solver, messages, words } = this.#context;
    const { session } = game;
    const remedies = (): Action[] => [{ label: words('tryAgain'), run: () => this.dealIfNeeded() }];
    if (messages.current?.title === words('notDealt')) messages.close();
    const puzzle = await solver.ask('pegPuzzle', wanted, {
      onProgress: progress => showProgress(this.#context.shared, progress),
      remedies,
    });
    if (!puzzle && session === game.session && !messages.current?.alert)
      messages.show(() => ({ title: words('notDealt'), actions: remedies() }));
    return puzzle;
  }
}
