import type { ReactiveController } from 'lit';
import type { FlagstoneError } from '../../core/errors.js';
import { SolverClient } from '../../worker/client.js';
import type { Jobs } from '../../worker/jobs.js';
import type { Action } from './panel.js';
import type { SharedContext } from './context.js';

/** Asks the solver about the board as it is, and drops an answer that comes after the board has changed. */
export class SolverController implements ReactiveController {
  #context: SharedContext;
  #client = new SolverClient();
  #moment = 0;

  constructor(context: SharedContext) {
    this.#context = context;
    context.host.addController(this);
  }

  /** Earlier answers have stopped being true. Work on a game that has gone is given up too. */
  moveOn(newGame = false): void {
    this.#moment++;
    if (newGame) this.#client.cancel();
  }

  /** Goes up whenever earlier answers stop being true. */
  get moment(): number {
    return this.#moment;
  }

  hostDisconnected(): void {
    // A board that is only being moved is back by then, and keeps its work.
    queueMicrotask(() => this.#context.host.isConnected || this.cancel());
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
        this.#context.failures.report(error as FlagstoneError, () => remedies?.(error as FlagstoneError) ?? []);
      return undefined;
    } finally {
      if (!this.#context.host.isConnected && !this.#client.busy) this.#client.close();
    }
  }

  warmUp(): void {
    this.#client.warmUp();
  }

  cancel(): void {
    this.#client.close();
    this.#context.afterCancel?.();
  }
}
