import { isOver } from '../../../core/session.js';
import type { Loss } from '../../../mines/review/loss.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import { showResult, showsUnasked, showWin } from '../../shared/result.js';
import { gradeName } from '../state-words.js';
import type { MineContext } from '../context.js';

/** The causes that have a line of their own. The rest are told by whether a cell was safe. */
const LINES = {
  'long-odds': 'lostToLongOdds',
  'provable-mine': 'lostToShownMine',
  'wrong-flag': 'lostToWrongFlag',
} as const;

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
    if (status === 'lost' && commands.shows('hint')) guard(() => this.#showCause());
  }

  #keepBoardInView(): void {
    const { game, grid } = this.#context;
    const { game: field, record } = game.session;
    grid.keepInView({ whole: true, cells: [field.hit < 0 ? record.moves.at(-1)![2] : field.hit] });
  }

  #clear = (): void => {
    this.#context.annotations.set('ending', undefined);
    this.#context.grid.keepInView(undefined);
  };

  async #showCause(): Promise<void> {
    const { game, messages, solver, annotations, hints, words, guard } = this.#context;
    const loss = await solver.ask('loss', game.session.snapshot());
    if (!loss?.move.cause || !messages.current?.end) return;
    showResult(this.#context.shared, () => ({
      label: gradeName(this.#context),
      title: words('hitMine'),
      text: this.#describe(loss).text,
      actions: [{ label: words('showSafe'), run: () => guard(() => hints.explainMove()) }],
      onClose: this.#clear,
    }));
    const ticked = new Set(this.#describe(loss).ticked);
    annotations.set('ending', cell =>
      ticked.has(cell) ? { part: 'safe', mark: 'tick', label: words('isSafe') } : undefined,
    );
  }

  #describe({ move, safe }: Loss): { text: string; ticked?: number[] } {
    const { game, words, speech } = this.#context;
    const [percent, best] = [move.odds!, move.bestOdds!].map(odds => words('percent', { odds }));
    // A wrong flag keeps its own look.
    const ticked = safe.filter(cell => game.session.game.codes[cell] !== FLAGGED);
    const plain = !safe.length ? 'noSafeExisted' : ticked.length ? 'safeExisted' : 'flagWasSafe';
    const own = move.coinToss && move.cause === 'bad-luck' ? 'lostToCoinToss' : LINES[move.cause as keyof typeof LINES];
    if (own) return { text: own === 'lostToLongOdds' ? words(own, { percent, best }) : words(own) };
    const place = safe.length ? speech.placeOf(ticked[0] ?? safe[0]) : '';
    return { text: words(plain, { count: ticked.length, place, percent }), ticked };
  }
}
