import type { PlayedMove } from '../../shared/game.js';
import { dealOf, DEALS } from '../../../mines/rules/deals.js';
import type { MineContext } from '../context.js';

/** In a strict or a forgiving game, has each move ruled on before it opens anything. */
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
    const { game, options, lateCode } = this.#context;
    const { session } = game;
    const { record, game: field, open } = session;
    const isStrict =
      field.neighbourhood || (options.values.strict && (!field.isBlank || record.settings.start !== undefined));
    const forgives = DEALS[dealOf(record.settings)].referee && field.status === 'playing';
    const cells = (isStrict || forgives) && open && !game.hidden ? field.cellsOpenedBy(move, cell) : [];
    if (!cells.length) return undefined;

    const consult = async ({
      allowStrictly,
      askForgiveness,
    }: typeof import('../rulings/rulings.js')): Promise<boolean> => {
      if (session !== game.session || (isStrict && !(await allowStrictly(this.#context, cells)))) return false;
      const ruling = forgives
        ? await askForgiveness(this.#context, cells, () => game.move(() => [move, cell]))
        : 'ordinary';
      this.#nextIsForced = ruling === 'forced';
      return ruling !== undefined;
    };
    return lateCode
      .use(import('../rulings/rulings.js'), module => module)
      .then(module => Boolean(module) && consult(module!));
  }
}
