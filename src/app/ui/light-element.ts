import { LitElement } from 'lit';
import type { Listenable } from '../../page/signal.js';
import { appChanged } from '../base/changes.js';

/** A part of the app. It has no shadow root, so one style sheet serves all, and it redraws when shared state changes. */
export class LightElement extends LitElement {
  #stops: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.listenWhileShown(appChanged, () => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.#stops.splice(0)) stop();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected listenWhileShown(signal: Listenable, listener: () => void): void {
    this.#stops.push(signal.listen(listener));
  }
}
