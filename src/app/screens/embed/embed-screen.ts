import { html, type TemplateResult } from 'lit';
import '../../../elements/peg-board/index.js';
import { keepInAddress } from '../../browser-history.js';
import { strings } from '../../locales/index.js';
import { loadLanguage } from '../../locales/languages.js';
import { copy } from '../../ui/clipboard.js';
import { LightElement } from '../../ui/light-element.js';
import { notify, reportError } from '../../ui/notices.js';
import '../../ui/page.css';
import { renderWayOut } from '../../ui/way-out.js';
import './embed.css';
import { fixedBoardOf, type FixedBoard } from './fixed-board.js';
import { attributesOf, linesOf, tagOf } from './lines.js';
import { renderSetupFields } from './setup-fields.js';
import { queryOf, setupOf, type Setup } from './setup.js';

/** Options, a live board, and the lines that give that board. */
export class EmbedScreen extends LightElement {
  /** All that was chosen. A choice that does not apply now comes back when it does. */
  #asked: Record<string, string> = {};
  #setup!: Setup;
  /** The fixed mine board that the setup asks for, which comes a little later. */
  #fixed?: { key: string; board?: FixedBoard };
  #preview?: { board: HTMLElement; attributes: Map<string, string> };

  constructor(query = new URLSearchParams()) {
    super();
    this.#take(Object.fromEntries(query));
  }

  protected override render(): TemplateResult {
    const { embed } = strings;
    const isReady = !this.#fixed || this.#fixed.board !== undefined;
    const attributes = attributesOf(this.#setup, this.#fixed?.board);
    const lines = linesOf(this.#setup, attributes);
    if (isReady) this.#showInPreview(attributes);
    return html`<div class="page two-columns">
      <header>
        <h1>${embed.heading}</h1>
        ${renderWayOut('settings')}
      </header>
      <section class="card">${renderSetupFields(this.#setup, this.#change)}</section>
      <div class="column outcome">
        <section class="live" aria-label=${embed.preview}>
          <div lang="en" dir="ltr">${this.#preview?.board}</div>
        </section>
        <section class="card">
          <header>
            <h2>${embed.lines}</h2>
            <button class="primary" ?disabled=${!isReady} @click=${() => copy(lines, embed.copied)}>
              ${embed.copy}
            </button>
          </header>
          <pre dir="ltr" tabindex="0">${isReady ? lines : embed.dealing}</pre>
          <p><small>${embed.hosting}</small></p>
        </section>
      </div>
    </div>`;
  }

  #change = (changes: Record<string, string>): void => {
    this.#take(changes);
    const query = queryOf(this.#setup);
    keepInAddress(`#/embed${query && `?${query}`}`);
  };

  #take(changes: Record<string, string>): void {
    const before = this.#setup?.lang;
    this.#setup = setupOf(Object.assign(this.#asked, changes));
    const { game, board, level, deal, grade, seed, lang } = this.#setup;
    const key = [level, deal, grade, seed].join();
    if (game !== 'mines' || board !== 'fixed') this.#fixed = undefined;
    else if (key !== this.#fixed?.key) void this.#deal((this.#fixed = { key }));
    if (lang !== before)
      loadLanguage(lang).then(
        () => this.requestUpdate(),
        () => notify({ text: strings.languageFailed, alert: true }),
      );
    this.requestUpdate();
  }

  async #deal(fixed: { key: string; board?: FixedBoard }): Promise<void> {
    fixed.board = await fixedBoardOf(this.#setup).catch(error => void reportError(error));
    this.requestUpdate();
  }

  /** Only what has changed is set, so that typing a heading leaves a game in the preview as it is. */
  #showInPreview(attributes: Map<string, string>): void {
    const tag = tagOf(this.#setup);
    const { board, attributes: before } =
      this.#preview?.board.localName === tag
        ? this.#preview
        : { board: document.createElement(tag), attributes: new Map() };
    for (const name of before.keys()) if (!attributes.has(name)) board.removeAttribute(name);
    for (const [name, value] of attributes) if (before.get(name) !== value) board.setAttribute(name, value);
    this.#preview = { board, attributes };
  }
}

customElements.define('embed-screen', EmbedScreen);
