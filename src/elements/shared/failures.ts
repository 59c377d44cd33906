import { failure, type FlagstoneError } from '../../core/errors.js';
import { emitError } from './events.js';
import type { Words } from './localizer.js';
import type { Action } from './panel.js';
import type { SharedContext } from './context.js';

/** Tells the player and the host of work that failed. */
export class Failures {
  #context: SharedContext;

  constructor(context: SharedContext) {
    this.#context = context;
  }

  /** `remedies` are what the player can do about it. */
  report(error: FlagstoneError, remedies?: () => Action[]): void {
    this.#context.beforeFailure?.();
    this.#context.messages.show(() => ({ text: this.#describe(error), alert: true, actions: remedies?.() }));
    emitError(this.#context.emit, error);
  }

  /** Runs work that nobody waits for, and reports whatever it throws or is rejected with. */
  guard(work: () => unknown): void {
    const report = (cause: unknown): void => this.report(failure('internal-error', 'Something went wrong', cause));
    try {
      const result = work();
      if (result instanceof Promise) result.catch(report);
    } catch (cause) {
      report(cause);
    }
  }

  #describe({ code, phrase }: FlagstoneError): string {
    const words = this.#context.localizer.words as Words<Record<string, (values?: object) => string>>;
    if (phrase && this.#context.localizer.has(phrase.key)) return words(phrase.key, phrase.values);
    return this.#context.localizer.words(code === 'load-failed' ? 'loadFailed' : 'failed');
  }
}
