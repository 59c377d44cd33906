import type { Curve } from '../../../mines/review/pace.js';
import type { Recap } from '../../../mines/review/recap.js';
import type { Review } from '../../../mines/review/review.js';
import { isOfPuzzle, type MineRecord } from '../../../mines/rules/record.js';
import { SolverClient } from '../../../worker/client.js';
import { findBest } from './best-game.js';
import { momentsOf } from './moments.js';
import type { Speed } from './speed-view.js';

/** What the worker finds out about a mine game, as it comes. */
export class Study {
  recap?: Recap;
  review?: Review;
  /** The share of the moves that have been judged. Undefined while nothing is under way. */
  progress?: number;
  /** This game's curve, and then that of the player's best other one. */
  curves?: Curve[];
  bestMs?: number;
  speed?: Speed;
  #record: MineRecord;
  #onChange: () => void;
  #solver = new SolverClient();

  constructor(record: MineRecord, onChange: () => void) {
    [this.#record, this.#onChange] = [record, onChange];
  }

  /** Goes on with whatever is not known yet. The way of fewest clicks is only `watched`, and needs no verdicts. */
  async run(watched: boolean): Promise<void> {
    this.#tell(0);
    await this.#find(watched).finally(() => this.#tell(undefined));
    if (!this.#solver.busy) this.stop();
  }

  /** It takes a while on a vast board, so it waits until it is wanted. */
  async countFewest(): Promise<void> {
    const { speed } = this;
    if (!speed || 'fewest' in speed || !speed.record.layout) return;
    speed.fewest = undefined;
    const route = await this.#solver.run('fewestClicks', speed.record.layout);
    if (route) speed.fewest = route.moves.length;
    else delete speed.fewest;
    if (route) this.#onChange();
  }

  stop(): void {
    this.#solver.close();
  }

  #tell = (progress: number | undefined): void => {
    this.progress = progress;
    this.#onChange();
  };

  /** A job that is cancelled gives nothing, and then the rest are not begun. */
  async #find(watched: boolean): Promise<void> {
    const [record, solver] = [this.#record, this.#solver];
    if (!(this.recap ??= await solver.run('recap', record))) return;
    this.#tell(0);
    if (!watched && !(this.review ??= await solver.run('review', record, this.#tell))) return;
    this.#tell(1);
    if (isOfPuzzle(record) || this.curves) return;
    const wasted = watched ? [] : await solver.run('waste', record);
    if (!wasted) return;
    this.speed = { record, moments: momentsOf(record.moves, wasted), pauses: this.recap.pauses };
    this.curves = await this.#findCurves(watched);
  }

  async #findCurves(watched: boolean): Promise<Curve[] | undefined> {
    const best = watched ? undefined : await findBest(this.#record).catch(() => undefined);
    this.bestMs = best?.moves.at(-1)![0];
    return this.#solver.run('curves', best ? [this.#record, best] : [this.#record]);
  }
}
