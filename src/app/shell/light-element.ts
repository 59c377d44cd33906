import { LitElement } from 'lit';
import { changes } from './changes.js';

/** A part of the app. It has no shadow root, so one style sheet serves all, and it redraws when shared state changes. */
export class LightElement extends LitElement {
  #redraw = (): void => this.requestUpdate();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    changes.addEventListener('change', this.#redraw);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    changes.removeEventListener('change', this.#redraw);
  }
}
