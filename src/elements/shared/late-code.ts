import { loadFailure } from '../../core/errors.js';
import type { Failures } from './failures.js';

/** Loads the features that a board's own script leaves out. */
export class LateCode {
  #failures: Pick<Failures, 'report'>;
  #loading = new Set<Promise<unknown>>();

  constructor(failures: Pick<Failures, 'report'>) {
    this.#failures = failures;
  }

  /** Kept once nothing is loading. */
  get settled(): Promise<unknown> {
    return Promise.allSettled(this.#loading);
  }

  /** Gives what `work` makes of the module; or undefined, having reported that it could not be loaded. */
  use<Module, T>(module: Promise<Module>, work: (module: Module) => T): Promise<T | undefined> {
    const loading = module
      .then(work, cause => void this.#failures.report(loadFailure(cause)))
      .finally(() => this.#loading.delete(loading));
    this.#loading.add(loading);
    return loading;
  }
}
