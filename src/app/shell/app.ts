import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import { BossKey, isForFocusedControl } from '../../page/keys.js';
import { guardUnseen } from '../../page/unseen.js';
import { writeNote } from '../../storage/notes.js';
import './app.css';
import { replaceEntry } from '../base/browser-history.js';
import { appChanged } from '../base/changes.js';
import { database } from '../data/database.js';
import { outbox } from '../data/outbox.js';
import { followVisibility } from '../data/visibility.js';
import { warnOfStorageFailures } from './warning.js';
import { listenForFiles } from './dropped-files.js';
import { isInstalledOnIos, watchForInstall } from '../install/install.js';
import { watchTheDay } from '../base/local-time.js';
import { language, loadFeature, strings } from '../locales/index.js';
import { followLinks, go, isAt, moved } from '../base/navigation.js';
import { resolveRoute, TABS, type Tab } from './routes.js';
import { colorInUse, colorStyles } from '../settings/colors.js';
import { hasUse } from '../settings/keys.js';
import { followLanguage } from './language.js';
import { settings, takePreferences } from '../settings/store.js';
import { renderBrand } from '../ui/brand.js';
import { closeDialogs, isDialogOpen } from '../ui/dialog.js';
import { renderDisguise, setWindowFrame } from './disguise.js';
import { describeError } from '../ui/errors.js';
import { HISTORY, HOME, LEARN, SETTINGS } from '../ui/icons.js';
import { LightElement } from '../ui/light-element.js';
import { notify, renderNotices, reportError, reportUnreadable, withdrawPassing } from '../ui/notices.js';
import { isFirstVisit, launchWith, unreadableFound } from '../data/launch.js';
import { state } from 'lit/decorators/state.js';
import type { MineBoard } from '../../elements/mine-board/index.js';
import { keepLook, takeOver } from './first-paint/take-over.js';

/** A screen's board, which takes the window's keys and is paused behind the disguise. */
interface KeyedBoard {
  readonly paused: boolean;
  handleKey(event: KeyboardEvent): boolean;
  pause(): void;
  resume(): void;
}

interface Screen extends HTMLElement {
  readonly board?: KeyedBoard;
  /** It has a place of its own for notices. */
  readonly showsNotices?: boolean;
  readonly updateComplete?: Promise<unknown>;
  /** Is offered each key before the board is, and says whether it used it. */
  takeKey?(event: KeyboardEvent): boolean;
}

const TAB_ICONS = { home: HOME, learn: LEARN, history: HISTORY, settings: SETTINGS };

const backUp = (): unknown =>
  loadFeature(import('../files/save-history.js'))
    .then(({ saveBackup }) => saveBackup())
    .catch(reportError);

const paste = (): unknown =>
  loadFeature(import('../screens/progress/paste.js'))
    .then(({ paste }) => paste())
    .catch(reportError);

function welcome(): void {
  const action = { label: strings.takeTutorial, run: () => go('learn/tutorial') };
  // Whoever has installed it was offered the tutorial in Safari, and a phone has room for one notice.
  if (isInstalledOnIos())
    notify({ text: strings.playedInSafari, action: { label: strings.pasteProgress, run: paste } });
  else if (isAt('mines') || isAt('home')) notify({ text: strings.newToMines, action }, 'advice');
}

const isTyping = (event: KeyboardEvent): boolean =>
  isForFocusedControl(event) && !(event.target as Element).matches('[type=checkbox], [type=range]');

/** The frame around the screens: navigation, notices, the window's keys and its disguise. */
export class App extends LightElement {
  @state() private screen?: Screen;
  /** How far each screen was scrolled when it was left. */
  #scrolls = new WeakMap<Screen, number>();
  @state() private tab?: Tab;
  @state() private disguised = false;
  /** Whether the disguise paused the game, and so should resume it. */
  #pausedForDisguise = false;
  #knowsWayBack = false;
  #bossKey = new BossKey();
  #navigations = 0;
  @state() private hasLanguage = false;

  override connectedCallback(): void {
    super.connectedCallback();
    followVisibility();
    warnOfStorageFailures(backUp);
    watchForInstall();
    watchTheDay(() => appChanged.emit());
    guardUnseen(window);
    addEventListener('keydown', event => this.#offerKey(event), true);
    addEventListener('keydown', event => this.#onKey(event));
    // The app counts for itself, since only it knows the keys of every screen.
    addEventListener('boss-key', event => event.preventDefault());
    addEventListener('game-move', () => this.#bossKey.reset());
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.requestUpdate());
    void this.#start();
  }

  protected override shouldUpdate(): boolean {
    return this.hasLanguage;
  }

  protected override render(): TemplateResult {
    const link = (tab: Tab): TemplateResult =>
      html`<a href="#/${tab}" data-switch aria-current=${tab === this.tab ? 'page' : nothing}
        >${icon(TAB_ICONS[tab])}${strings.tabs[tab]}</a
      >`;
    return html`<div
        class="shell ${this.screen?.matches('.game') === false ? '' : 'on-board'}"
        ?hidden=${this.disguised}
      >
        <nav><b class="brand">${renderBrand()}</b>${TABS.map(link)}</nav>
        <main>${this.screen}</main>
        ${this.screen?.showsNotices ? '' : renderNotices()}
      </div>
      ${this.disguised ? renderDisguise(() => this.#reveal(), !this.#knowsWayBack) : ''}`;
  }

  protected override updated(): void {
    const root = document.documentElement;
    root.dataset.theme = settings.theme;
    root.style.cssText = colorStyles();
    keepLook({ page: colorInUse('background'), language });
    setWindowFrame(settings.heading || strings.name, this.disguised);
  }

  get #board(): KeyedBoard | undefined {
    return this.screen?.board;
  }

  async #start(): Promise<void> {
    unreadableFound.listen(reportUnreadable);
    const { knowsWayBack, isRestoring } = await launchWith(async preferences => {
      takePreferences(preferences);
      await followLanguage();
      this.hasLanguage = true;
      followLinks();
      moved.listen(() => {
        withdrawPassing();
        void this.#navigate();
      });
      listenForFiles();
      await this.#navigate();
    });
    await this.updateComplete;
    await this.screen?.updateComplete;
    takeOver(isFirstVisit() && isAt('mines') ? (this.#board as MineBoard) : undefined);
    // A race has the place where notices go.
    if (isFirstVisit() && !this.querySelector('race-bar')) welcome();
    this.#knowsWayBack ||= knowsWayBack;
    if (import.meta.env.PROD) (await import('../install/update.js')).watchForUpdates();
    if (isRestoring) await (await loadFeature(import('../files/restore.js'))).finishRestoring();
  }

  async #navigate(): Promise<void> {
    const navigation = ++this.#navigations;
    closeDialogs();
    try {
      const { hash } = location;
      const destination = await resolveRoute(hash);
      // The address changes a moment before that is heard of.
      if (navigation !== this.#navigations || hash !== location.hash) return;
      if ('redirect' in destination) {
        // Replaced, so that Back and a reload do not open the link again.
        await replaceEntry(`#/${destination.redirect}`);
        return await this.#navigate();
      }
      this.tab = destination.tab;
      await this.#show(destination.screen);
    } catch (error) {
      notify({
        text: strings.screenFailed(describeError(error)),
        alert: true,
        action: { label: strings.reload, run: () => location.reload() },
      });
    }
  }

  async #show(screen: Screen): Promise<void> {
    const [main, before] = [this.querySelector('main'), this.screen];
    if (before && !before.matches('.game')) this.#scrolls.set(before, main!.scrollTop);
    this.screen = screen;
    if (!before) return;
    await this.updateComplete;
    await screen.updateComplete;
    main!.scrollTop = this.#scrolls.get(screen) ?? 0;
    // The control that led here has gone, and a screen reader would be left nowhere.
    const heading = document.activeElement === document.body && screen.querySelector('h1');
    if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  #offerKey(event: KeyboardEvent): void {
    if (this.disguised || !event.key) return;
    const isTaken = !isDialogOpen() && this.screen?.takeKey?.(event);
    if (isTaken || isTyping(event) || hasUse(event, settings)) this.#bossKey.reset();
    else if (this.#bossKey.press(event, settings.bossPresses)) this.#disguise();
    if (isTaken || this.disguised) event.preventDefault();
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.disguised) return void (isDialogOpen() || this.#board?.handleKey(event));
    if (event.key !== 'Escape') return;
    // Or the browser would also close a sheet that is waiting behind the disguise.
    event.preventDefault();
    this.#reveal();
  }

  #disguise(): void {
    closeDialogs();
    this.disguised = true;
    this.#pausedForDisguise = this.#board?.paused === false;
    this.#board?.pause();
    // The document stays up where the browser refuses to close the window.
    if (settings.bossCloses) void outbox.flush().then(saved => saved && window.close());
  }

  #reveal(): void {
    this.disguised = false;
    // If storage fails, the way back is only told again.
    if (!this.#knowsWayBack) writeNote(database, 'leftDisguise', true).catch(() => {});
    this.#knowsWayBack = true;
    if (this.#pausedForDisguise) this.#board?.resume();
  }
}
