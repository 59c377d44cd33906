import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import { UNDO } from '../../../page/icons.js';
import { strings } from '../../locales/index.js';
import { openDialog } from '../../ui/dialog.js';
import { FORWARD } from '../../ui/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { postedNotices, renderNotice, type Posted } from '../../ui/notices.js';
import './notice-strip.css';
import { state } from 'lit/decorators/state.js';

/** What the strip shows, from the most to the least. It takes the first that fits. */
const FITS = ['everything', 'notices', 'newest', 'gist', 'count'] as const;

const firstSentence = (text: string): string => /^.*?([.!?؟](?= |$)|[。！？])/.exec(text)?.[0] ?? text;

function openNotices(posted: Posted[]): void {
  openDialog(strings.notices, dialog => html`${posted.map(each => renderNotice(each, dialog.close))}`);
}

/** The place for notices and Undo beside a board. Its height never changes, so what does not fit is a tap away. */
export class NoticeStrip extends LightElement {
  static override properties = {
    caption: { attribute: false },
    keepsCaption: { attribute: false },
    undo: { attribute: false },
  };
  /** What it says of the game while there is room. */
  declare caption: unknown;
  /** The caption stays, and notices that are no alerts are a tap away. */
  declare keepsCaption: boolean;
  declare undo?: () => unknown;

  @state() private fit = 0;
  @state() private width = 0;
  #fitted = '';
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.width = contentRect.width;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override willUpdate(): void {
    const content = [
      this.width,
      Boolean(this.undo),
      this.keepsCaption,
      postedNotices().map(([, { text }]) => text),
    ].join();
    if (content !== this.#fitted) this.fit = 0;
    this.#fitted = content;
  }

  protected override render(): TemplateResult {
    const posted = postedNotices();
    const keepsCaption = this.keepsCaption && !posted.some(([, { alert }]) => alert);
    const fit = keepsCaption ? 'count' : FITS[this.fit];
    const whole = { everything: Infinity, notices: Infinity, newest: 1, gist: 0, count: 0 }[fit];
    const rest = posted.slice(whole);
    const label =
      fit === 'gist' && rest.length ? firstSentence(rest[0][1].text) : strings.noticeCount(rest.length, whole > 0);
    return html`${fit === 'everything' || keepsCaption ? this.caption : ''}
      ${this.undo ? html`<button class="undo" @click=${this.undo}>${icon(UNDO)}${strings.undoNewGame}</button>` : ''}
      <div aria-live="polite">
        ${posted.slice(0, whole).map(each => renderNotice(each))}
        ${rest.map(([, { text }]) => html`<span class="unseen">${text}</span>`)}
      </div>
      ${rest.length ? html`<button class="gist" aria-haspopup="dialog" @click=${() => openNotices(posted)}>${label}${icon(FORWARD)}</button>` : ''}`;
  }

  protected override updated(): void {
    // Measuring lays the whole board out, so a caption alone is taken to fit.
    if ((!this.undo && !postedNotices().length) || this.fit === FITS.length - 1) return;
    const boxes = [this, ...this.querySelectorAll('.notice, .notice p, .gist')];
    if (this.scrollHeight <= this.clientHeight && boxes.every(box => box.scrollWidth <= box.clientWidth)) return;
    this.fit++;
  }
}

customElements.define('notice-strip', NoticeStrip);
