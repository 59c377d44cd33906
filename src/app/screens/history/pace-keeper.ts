import type { Paced } from '../../../mines/review/rates.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { addToSummaries, readGames } from '../../../storage/history.js';
import type { Summary } from '../../../storage/summary.js';
import { SolverClient } from '../../../worker/client.js';
import { inBatches } from '../../data/batches.js';
import { database } from '../../data/database.js';

const BATCH = 50;

export const pacedOf = (game: Summary): Paced | undefined =>
  game.kind === 'mines' && game.pace ? (game as Paced) : undefined;

/** Gives each mine game its pace, in the worker and once for all. It works only when asked, since a long history takes a while. */
export class PaceKeeper {
  #onProgress: () => void;
  #solver = new SolverClient();
  #games?: Summary[];
  #left = 0;

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** How many games are still to be measured. */
  get left(): number {
    return this.#left;
  }

  /** It changes the summaries themselves. Asking again for the same list does nothing. */
  async measure(games: Summary[]): Promise<void> {
    if (games === this.#games) return;
    this.#games = games;
    const waiting = games.filter(game => game.kind === 'mines' && !game.pace);
    if (!waiting.length) return void (this.#left = 0);
    const show = (left: number): void => {
      this.#left = left;
      this.#onProgress();
    };
    const measureSome = (batch: Summary[]): Promise<boolean> =>
      this.#measureSome(batch).then(() => games === this.#games);
    if (!(await inBatches(waiting, BATCH, measureSome, show))) return;
    show(0);
    this.#solver.close();
  }

  stop(): void {
    this.#games = undefined;
    this.#solver.close();
  }

  async #measureSome(games: Summary[]): Promise<void> {
    // A damaged record is reported where it is listed.
    const records = await readGames(
      database,
      games.map(({ id }) => id),
      [],
    );
    const mines = [...records].filter((entry): entry is [string, MineRecord] => entry[1].kind === 'mines');
    const paces =
      this.#games &&
      (await this.#solver.run(
        'paces',
        mines.map(([, record]) => record),
      ));
    if (!paces) return;
    const byId = new Map(mines.map(([id], index) => [id, { pace: paces[index] }]));
    for (const game of games) Object.assign(game, byId.get(game.id));
    // Failing to keep them only means measuring them again.
    await addToSummaries(database, byId).catch(() => {});
  }
}
