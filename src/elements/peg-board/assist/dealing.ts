import type { ReactiveController } from 'lit';
import { randomId } from '../../../page/stamp.js';
import type { Board } from '../../../pegs/board.js';
import type { PegGame } from '../../../pegs/game.js';
import type { PuzzleRules } from '../../../pegs/generate.js';
import { boardOfPicture } from '../../../pegs/picture.js';
import type { PegRecord } from '../../../pegs/record.js';
import type { GameController } from '../../shared/game.js';
import type { Host } from '../../shared/host.js';
import type { LateCode } from '../../shared/late-code.js';
import type { SolverController } from '../../shared/solver.js';

interface Needs {
  host: Host;
  game: Pick<GameController<PegRecord, PegGame>, 'session' | 'replaced' | 'deal' | 'waitForDeal'>;
  solver: Pick<SolverController, 'ask'>;
  lateCode: Pick<LateCode, 'use'>;
}

/** Gives a game its numbered level or its generated puzzle. */
export class Dealing implements ReactiveController {
  #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.game.replaced.listen(() => this.#dealIfNeeded());
    needs.host.addController(this);
  }

  hostConnected(): void {
    // Leaving the page cancels a puzzle that is being made.
    void this.#needs.host.updateComplete.then(() => this.#dealIfNeeded());
  }

  #dealIfNeeded(): void {
    const { game, solver, lateCode } = this.#needs;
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
      if (typeof level === 'string') return deal(await solver.ask('pegPuzzle', { rules, level, seed }));
      const levels = import('../../../pegs/levels.js');
      return Boolean(
        await lateCode.use(levels, ({ LEVEL_PICTURES }) =>
          deal(boardOfPicture(LEVEL_PICTURES[rules][level - 1], rules)),
        ),
      );
    });
  }
}
