import { html, type TemplateResult } from 'lit';
import '../../../elements/mine-drill/index.js';
import '../../../elements/peg-board/index.js';
import { keepInAddress } from '../../base/browser-history.js';
import { loadBoardLanguage } from './board-language.js';
import { copy } from '../../widgets/clipboard.js';
import { LightElement } from '../../ui/light-element.js';
import { notify, reportError } from '../../ui/notices.js';
import '../../widgets/page.css';
import { renderWayOut } from '../../widgets/way-out.js';
import './embed.css';
import { fixedBoardOf } from './fixed-board.js';
import { attributesOf, linesOf, tagOf } from './lines.js';
import { renderSetupFields } from './setup-fields.js';
import { COLORS, queryOf, setupOf, type Setup } from './setup.js';
import { state } from 'lit/decorators/state.js';
import { Task, TaskStatus } from '@lit/task';
import { strings } from '../../locales/index.js';
import { colorProperty } from '../../../page/host-colors.js';

/** Options, a live board, and the lines that give that board. */
export class EmbedScreen extends LightElement {
  /** All that was chosen. A choice that does not apply now comes back when it does. */
  #asked: Record<string, string> = {};
  @state() private setup!: Setup;
  /** The fixed mine board that the setup asks for, which comes a little later. */
  #fixed = new Task(this, {
    args: () => [this.#fixedKey],
    task: ([key]) => (key ? fixedBoardOf(this.setup) : undefined),
    onError: reportError,
  });
  #preview?: { board: HTMLElement; attributes: Map<string, string> };

  constructor(query = new URLSearchParams()) {
    super();
    this.#take(Object.fromEntries(query));
    this.addEventListener(
      'option-change',
      ({ detail }) => detail.name === 'position' && this.#change({ position: detail.value }),
    );
    new Task(this, {
      args: () => [this.setup.lang],
      task: ([lang]) => loadBoardLanguage(lang),
      onError: () => notify({ text: strings.languageFailed, alert: true }),
    });
  }

  protected override render(): TemplateResult {
    const { embed } = strings;
    const isReady = !this.#fixedKey || this.#fixed.status === TaskStatus.COMPLETE;
    const attributes = attributesOf(this.setup, isReady ? this.#fixed.value : undefined);
    const lines = linesOf(this.setup, attributes);
    if (isReady) this.#showInPreview(attributes);
    return html`<div class="page two-columns">
      <header>
        <h1>${embed.heading}</h1>
        ${renderWayOut('settings')}
      </header>
      <section class="card">${renderSetupFields(this.setup, this.#change)}</section>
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
          ${this.setup.way === 'modules' ? html`<p><small>${embed.hosting}</small></p>` : ''}
        </section>
      </div>
    </div>`;
  }

  #change = (changes: Record<string, string>): void => {
    this.#take(changes);
    const query = queryOf(this.setup);
    keepInAddress(`#/embed${query && `?${query}`}`);
  };

  #take(changes: Record<string, string>): void {
    this.setup = setupOf(Object.assign(this.#asked, changes));
  }

  /** What the fixed board depends on. Empty if none is asked for. */
  get #fixedKey(): string {
    const { game, board, level, size, deal, grade, seed } = this.setup;
    return game === 'mines' && board === 'fixed' ? [level, size, deal, grade, seed].join() : '';
  }

  /** Only what has changed is set, so that typing a heading leaves a game in the preview as it is. */
  #showInPreview(attributes: Map<string, string>): void {
    const tag = tagOf(this.setup);
    const { board, attributes: before } =
      this.#preview?.board.localName === tag
        ? this.#preview
        : { board: document.createElement(tag), attributes: new Map() };
    for (const name of before.keys()) if (!attributes.has(name)) board.removeAttribute(name);
    for (const [name, value] of attributes) if (before.get(name) !== value) board.setAttribute(name, value);
    for (const name of COLORS) board.style.setProperty(colorProperty(name), this.setup[name]);
    this.#preview = { board, attributes };
  }
}

customElements.define('embed-screen', EmbedScreen);
