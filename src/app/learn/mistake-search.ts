import type { Mistake } from '../../mines/review/mistakes.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { readMistakes, writeMistakes } from '../../storage/mistakes.js';
import { isOwnAttempt } from '../../storage/standing.js';
import type { Summary } from '../../storage/summary.js';
import { SolverClient } from '../../worker/client.js';
import { inBatches } from '../data/batches.js';
import { listGames } from '../data/collection.js';
import { database } from '../data/database.js';
import { findGame } from '../data/library.js';

/** Few enough that the latest games' mistakes show at once. */
const BATCH = 20;

export interface OwnMistake extends Mistake {
  key: string;
  game: Summary;
}

/** Finds the mistakes in the player's own games, the latest first. It works only while Learn is open, and keeps what it finds. */
export class MistakeSearch {
  #onProgress: () => void;
  #solver = new SolverClient();
  #games: Summary[] = [];
  #byGame = new Map<string, OwnMistake[]>();
  #runs = 0;
  #isDone = false;

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  get isDone(): boolean {
    return this.#isDone;
  }

  /** Those found so far in the latest `games`. Within a game, its last mistake comes first. */
  found(games = Infinity): OwnMistake[] {
    return this.#games.slice(0, games).flatMap(({ id }) => this.#byGame.get(id) ?? []);
  }

  async run(): Promise<void> {
    const run = ++this.#runs;
    this.#isDone = false;
    // What cannot be read or kept only has to be searched again.
    const [{ games }, kept] = await Promise.all([listGames(), readMistakes(database).catch(() => new Map())]);
    this.#games = games.filter(game => game.kind === 'mines' && isOwnAttempt(game));
    this.#take(this.#games, kept);
    const unsearched = this.#games.filter(({ id }) => !kept.has(id));
    const isWanted = (): boolean => run === this.#runs;
    await inBatches(unsearched, BATCH, batch => this.#search(batch, isWanted).then(isWanted), this.#onProgress);
    if (!isWanted()) return;
    this.#isDone = true;
    this.#solver.close();
    this.#onProgress();
  }

  stop(): void {
    this.#runs++;
    this.#solver.close();
  }

  async #search(games: Summary[], isWanted: () => boolean): Promise<void> {
    // A damaged record is History's to report.
    const read = await Promise.all(games.map(({ id }) => findGame(id).catch(() => undefined)));
    const records = read.filter((record): record is MineRecord => record?.kind === 'mines');
    const found = isWanted() && (await this.#solver.run('mistakes', records));
    if (!found) return;
    const byGame = new Map(records.map(({ id }, index) => [id, found[index]]));
    this.#take(games, byGame);
    await writeMistakes(database, byGame).catch(() => {});
  }

  #take(games: Summary[], byGame: Map<string, Mistake[]>): void {
    for (const game of games) {
      const own = byGame.get(game.id)?.map(mistake => ({ ...mistake, game, key: `${game.id}#${mistake.after}` }));
      if (own) this.#byGame.set(game.id, own.reverse());
    }
  }
}
