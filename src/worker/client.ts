import { failure, FlagstoneError, loadFailure } from '../core/errors.js';
import type { Jobs } from './jobs.js';
import type { Reply } from './messages.js';
import { dropTasks, submit, warmUp } from './pool.js';

let lastId = 0;

/** Runs jobs, one after another, in the page's workers; or on the main thread where a page allows no worker. */
export class SolverClient {
  /** What settles each job that is under way. */
  #pending = new Set<(result: undefined) => void>();

  get busy(): boolean {
    return this.#pending.size > 0;
  }

  /** Gives the job's result, or undefined if it is cancelled. It fails only with a `FlagstoneError`. */
  run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    onProgress?: (share: number) => void,
  ): Promise<ReturnType<Jobs[Job]> | undefined> {
    return new Promise((resolve, reject) => {
      const fail = (error: FlagstoneError): void => {
        this.#pending.delete(resolve);
        reject(error);
      };
      const onReply = (reply: Reply): void => {
        if ('progress' in reply) return onProgress?.(reply.progress);
        if ('unloaded' in reply) return fail(loadFailure(reply.unloaded));
        if ('thrown' in reply) return fail(failure('solver-failed', 'The solver failed', reply.thrown));
        if ('refusal' in reply) return fail(new FlagstoneError(reply.refusal.code, reply.refusal.message));
        this.#pending.delete(resolve);
        resolve(reply.result as ReturnType<Jobs[Job]>);
      };
      this.#pending.add(resolve);
      const request = { id: ++lastId, job, input };
      submit({ client: this, request, onReply });
    });
  }

  warmUp(): void {
    warmUp(this);
  }

  /** Drops all jobs. */
  cancel(): void {
    this.#drop(false);
  }

  /** Drops all jobs, and needs no worker kept ready until the next. */
  close(): void {
    this.#drop(true);
  }

  #drop(leaving: boolean): void {
    dropTasks(this, leaving);
    for (const resolve of this.#pending) resolve(undefined);
    this.#pending.clear();
  }
}
