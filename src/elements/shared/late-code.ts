import type { CSSResult } from 'lit';
import { loadFailure } from '../../core/errors.js';
import type { SharedContext } from './context.js';

/** Loads the features that a board's own script leaves out. */
export class LateCode {
  #context: SharedContext;
  #loading = new Set<Promise<unknown>>();

  constructor(context: SharedContext) {
    this.#context = context;
  }

  /** Kept once nothing is loading. */
  get settled(): Promise<unknown> {
    return Promise.allSettled(this.#loading);
  }

  /** Gives what `work` makes of the module; or undefined, having reported that it could not be loaded. */
  use<Module, T>(module: Promise<Module>, work: (module: Module) => T): Promise<T | undefined> {
    const { localizer } = this.#context;
    const loading = Promise.all([module, localizer.loadRest()])
      .then(
        ([loaded]) => work(loaded),
        cause => void this.#context.failures.report(loadFailure(cause)),
      )
      .finally(() => this.#loading.delete(loading));
    this.#loading.add(loading);
    return loading;
  }

  /** A feature that loads late brings its own styles. */
  addStyles(...styles: CSSResult[]): void {
    const root = this.#context.host.renderRoot as ShadowRoot;
    root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...styles.map(each => each.styleSheet!)])];
  }

  /** Loads a feature after the first update that wants it. A failed load is tried again when it is next wanted. */
  when<Module>(isWanted: () => boolean, load: () => Promise<Module>, start: (module: Module) => unknown): void {
    const { host } = this.#context;
    let [wasWanted, started] = [false, false];
    const startOnce = (module: Module): void => {
      if (!started) start(module);
      started = true;
      host.requestUpdate();
    };
    host.addController({
      hostUpdated: () => {
        const wanted = !started && isWanted();
        if (wanted && !wasWanted) void this.use(load(), startOnce);
        wasWanted = wanted;
      },
    });
  }
}
