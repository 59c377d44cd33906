import { html, nothing, type TemplateResult } from 'lit';
import { colorProperty } from '../page/host-colors.js';
import { BossKey, isForFocusedControl } from '../page/keys.js';
import { swallowSecondTaps } from '../page/second-tap.js';
import { readNote } from '../storage/notes.js';
import './app.css';
import { appChanged } from './changes.js';
import { database } from './data/database.js';
import { outbox } from './data/outbox.js';
import { warnOfStorageFailures } from './data/warning.js';
import { listenForFiles } from './files/listen.js';
import { watchForInstall } from './install/install.js';
import { watchTheDay } from './local-time.js';
import { locale, strings } from './locales/index.js';
import { resolveRoute, TABS, type Tab } from './routes.js';
import { loadSettings, settings } from './settings/store.js';
import { renderDisguise, setWindowFrame } from './ui/disguise.js';
import { describeError } from './ui/errors.js';
import { LightElement } from './ui/light-element.js';
import { notify, renderNotices, reportError, withdrawPassing } from './ui/notices.js';

/** A screen's board, which takes the window's keys and is paused behind the disguise. */
interface KeyedBoard {
  readonly paused: boolean;
  handleKey(event: KeyboardEvent): boolean;
  pause(): void;
  resume(): void;
}

const backUp = (): unknown =>
  import('./files/save-history.js').then(({ saveBackup }) => saveBackup()).catch(reportError);

const isTyping = (event: KeyboardEvent): boolean =>
  isForFocusedControl(event) && !(event.target as Element).matches('[type=checkbox], [type=range]');

/** The frame around the screens: navigation, notices, the window's keys and its disguise. */
export class App extends LightElement {
  #screen?: HTMLElement;
  #tab?: Tab;
  #disguised = false;
  /** Whether the disguise paused the game, and so should resume it. */
  #pausedForDisguise = false;
  #bossKey = new BossKey();
  #navigations = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    Object.assign(document.documentElement, { lang: locale.lang, dir: locale.dir });
    warnOfStorageFailures({ label: strings.backUp, run: backUp });
    watchForInstall();
    listenForFiles();
    watchTheDay(() => appChanged.tell());
    swallowSecondTaps(window, 'dialog, .undo, .notice');
    addEventListener('keydown', event => this.#onKey(event));
    addEventListener('boss-key', () => this.#disguise());
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.requestUpdate());
    void this.#start();
  }

  protected override render(): TemplateResult {
    const link = (tab: Tab): TemplateResult =>
      html`<a href="#/${tab}" aria-current=${tab === this.#tab ? 'page' : nothing}>${strings.tabs[tab]}</a>`;
    return html`<div class="shell" ?hidden=${this.#disguised}>
        <nav>${TABS.map(link)}</nav>
        <main>${this.#screen}</main>
        ${renderNotices()}
      </div>
      ${this.#disguised ? renderDisguise(() => this.#reveal()) : ''}`;
  }

  protected override updated(): void {
    const root = document.documentElement;
    root.dataset.theme = settings.theme;
    root.style.cssText = Object.entries(settings.colors)
      .map(([name, color]) => `${colorProperty(name)}:${color}`)
      .join(';');
    setWindowFrame(settings.heading || strings.name, this.#disguised);
  }

  get #board(): KeyedBoard | undefined {
    return (this.#screen as { board?: KeyedBoard } | undefined)?.board;
  }

  async #start(): Promise<void> {
    await loadSettings();
    addEventListener('hashchange', () => {
      withdrawPassing();
      void this.#navigate();
    });
    await this.#navigate();
    await this.updateComplete;
    if (import.meta.env.PROD) (await import('./install/update.js')).watchForUpdates();
    if (await readNote(database, 'restoring').catch(() => undefined))
      await (await import('./files/restore.js')).finishRestoring();
  }

  async #navigate(): Promise<void> {
    const navigation = ++this.#navigations;
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    try {
      let destination = await resolveRoute(location.hash);
      while ('redirect' in destination && navigation === this.#navigations) {
        // Replaced, so that Back and a reload do not open the link again.
        history.replaceState(null, '', `#/${destination.redirect}`);
        destination = await resolveRoute(location.hash);
      }
      if ('redirect' in destination || navigation !== this.#navigations) return;
      this.#screen = destination.screen;
      this.#tab = destination.tab;
      this.requestUpdate();
    } catch (error) {
      notify({
        text: strings.screenFailed(describeError(error)),
        alert: true,
        action: { label: strings.reload, run: () => location.reload() },
      });
    }
  }

  #onKey(event: KeyboardEvent): void {
    if (this.#disguised) {
      if (event.key === 'Escape') this.#reveal();
    } else if (this.#board && !document.querySelector('dialog[open]')) {
      this.#board.handleKey(event);
    } else if (!event.defaultPrevented && !isTyping(event) && this.#bossKey.press(event, settings.bossPresses)) {
      this.#disguise();
    }
  }

  #disguise(): void {
    this.#disguised = true;
    this.#pausedForDisguise = this.#board?.paused === false;
    this.#board?.pause();
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    this.requestUpdate();
    // The document stays up where the browser refuses to close the window.
    if (settings.bossCloses) void outbox.flush().then(saved => saved && window.close());
  }

  #reveal(): void {
    this.#disguised = false;
    if (this.#pausedForDisguise) this.#board?.resume();
    this.requestUpdate();
  }
}
