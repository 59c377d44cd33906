import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';

/** The one live region of a board. */
export class Announcer {
  #host: ReactiveControllerHost;
  #text = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  say(text: string): void {
    // Screen readers keep quiet when a region's text stays the same.
    this.#text = text === this.#text ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }

  render(): TemplateResult {
    return html`<div class="unseen" role="status" aria-live="polite">${this.#text}</div>`;
  }
}
