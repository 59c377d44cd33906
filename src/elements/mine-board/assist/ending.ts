import { isOver } from '../../../core/session.js';
import { showResult, showsUnasked, showWin } from '../../shared/result.js';
import { gradeName } from '../state-words.js';
import type { MineContext } from '../context.js';

/** Says how a game ended, and after a loss what caused it. */
export class Ending {
  #context: MineContext;

  constructor(context: MineContext) {
    this.#context = context;
  }

  show(): void {
    const { game, options, commands, referee, words, guard } = this.#context;
    const { status } = game.session.game;
    if (game.hidden || !isOver(status)) return;
    const onClose = this.#clear;
    if (status === 'won')
      showWin(this.#context.shared, () => ({
        label: gradeName(this.#context),
        text: referee.lastWasForced ? words('wasForced') : this.#context.puzzle?.outcome,
        onClose,
      }));
    else
      showResult(this.#context.shared, () => ({ label: gradeName(this.#context), title: words('hitMine'), onClose }));
    if (!showsUnasked(options.values)) return;
    this.#keepBoardInView();
    if (status === 'lost' && commands.shows('hint')) guard(() => this.#explainLoss());
  }

  #keepBoardInView(): void {
    const { game, grid } = this.#context;
    const { game: field, record } = game.session;
    grid.keepInView({ whole: true, cells: [field.hit < 0 ? record.moves.at(-1)![2] : field.hit] });
  }

  async #explainLoss(): Promise<void> {
    const { game, solver, lateCode } = this.#context;
    const loss = await solver.ask('loss', game.session.snapshot());
    const { moment } = solver;
    if (loss?.move.cause)
      await lateCode.use(
        import('../loss/cause.js'),
        ({ showCause }) => moment === solver.moment && showCause(this.#context, loss, this.#clear),
      );
  }

  #clear = (): void => {
    this.#context.annotations.set('ending', undefined);
    this.#context.grid.keepInView(undefined);
  };
}
