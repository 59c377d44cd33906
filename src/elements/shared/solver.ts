import type { ReactiveController } from 'lit';
import type { FlagstoneError } from '../../core/errors.js';
import { Signal, type Heard } from '../../page/signal.js';
import { SolverClient } from '../../worker/client.js';
import type { Jobs } from '../../worker/jobs.js';
import type { Failures } from './failures.js';
import type { GameView } from './game.js';
import type { Host } from './host.js';
import type { Action } from './panel.js';

/** Asks the solver about the board as it is, and drops an answer that comes after the board has changed. */
export class SolverController implements ReactiveController {
  #host: Host;
  #failures: Pick<Failures, 'report'>;
  #client = new SolverClient();
  #moment = 0;
  #cancelled = new Signal();

  /** `matters` says whether a move of that type changes what the solver would answer. */
  constructor(host: Host, game: GameView, failures: Pick<Failures, 'report'>, matters: (type: string) => boolean) {
    this.#host = host;
    this.#failures = failures;
    game.replaced.listen(newGame => {
      this.#moment++;
      if (newGame) this.#client.cancel();
    });
    game.played.listen(({ move, changed }) => changed.length && matters(move.type) && this.#moment++);
    host.addController(this);
  }

  /** Goes up whenever earlier answers stop being true. */
  get moment(): number {
    return this.#moment;
  }

  get cancelled(): Heard {
    return this.#cancelled;
  }

  hostDisconnected(): void {
    // A board that is only being moved is back by then, and keeps its work.
    queueMicrotask(() => this.#host.isConnected || this.cancel());
  }

  /** Undefined if the job was cancelled, came too late, or failed, which is reported with its `remedies`. */
  async ask<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    { onProgress, remedies }: { onProgress?(share: number): void; remedies?(error: FlagstoneError): Action[] } = {},
  ): Promise<ReturnType<Jobs[Job]> | undefined> {
    const moment = this.#moment;
    try {
      const answer = await this.#client.run(job, input, onProgress);
      return moment === this.#moment ? answer : undefined;
    } catch (error) {
      if (moment === this.#moment)
        this.#failures.report(error as FlagstoneError, () => remedies?.(error as FlagstoneError) ?? []);
      return undefined;
    } finally {
      if (!this.#host.isConnected && !this.#client.busy) this.#client.close();
    }
  }

  warmUp(): void {
    this.#client.warmUp();
  }

  cancel(): void {
    this.#client.close();
    this.#cancelled.tell();
  }
}
