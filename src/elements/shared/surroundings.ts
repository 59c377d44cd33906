import type { ReactiveController } from 'lit';
import { translationAdded } from '../../page/translations.js';
import { find, type Host } from './host.js';

/** The element and all that it is in, through shadow roots too. */
function lineOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...(parent ? lineOf(parent) : [])];
}

/** What an element takes from the page around it. It is redrawn when any of that changes, or a language is imported. */
export class Surroundings implements ReactiveController {
  #element: Element & Host;
  #observer?: MutationObserver;
  #stopListening?: () => void;
  #page?: Document;
  #systemScheme?: MediaQueryList;
  #language = { lang: '', dir: undefined as string | undefined };
  #styles = { hasScheme: false, hasFont: true };
  #stylesAreStale = true;

  constructor(element: Element & Host) {
    this.#element = element;
    element.addController(this);
  }

  get lang(): string {
    return this.#language.lang;
  }

  /** Undefined where the page sets none. */
  get dir(): string | undefined {
    return this.#language.dir;
  }

  /** Whether the page has chosen a `color-scheme`, and a font. CSS cannot tell a default from a choice. */
  get styles(): { hasScheme: boolean; hasFont: boolean } {
    return this.#styles;
  }

  hostConnected(): void {
    // A page changes its language or its theme by an attribute, by another style sheet, or by following the system.
    const page = (this.#page = this.#element.ownerDocument);
    this.#observer ??= new MutationObserver(this.#look);
    for (const each of lineOf(this.#element)) this.#observer.observe(each, { attributes: true });
    if (page.head) this.#observer.observe(page.head, { childList: true });
    page.addEventListener('load', this.#look, true);
    (this.#systemScheme = matchMedia('(prefers-color-scheme: dark)')).addEventListener('change', this.#look);
    this.#stopListening = translationAdded.listen(() => this.#element.requestUpdate());
    this.#readLanguage();
    this.#stylesAreStale = true;
    this.#element.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#page?.removeEventListener('load', this.#look, true);
    this.#systemScheme?.removeEventListener('change', this.#look);
    this.#stopListening?.();
  }

  /** A change made just now has not been observed yet. */
  hostUpdate(): void {
    if (!this.#observer?.takeRecords().length) return;
    this.#readLanguage();
    this.#stylesAreStale = true;
  }

  hostUpdated(): void {
    if (this.#stylesAreStale) this.#look();
  }

  #look = (): void => {
    const before = JSON.stringify([this.#language, this.#styles]);
    this.#readLanguage();
    this.#readStyles();
    if (JSON.stringify([this.#language, this.#styles]) !== before) this.#element.requestUpdate();
  };

  #readLanguage(): void {
    const line = lineOf(this.#element);
    const [ofLang, ofDir] = ['lang', 'dir'].map(name => line.find(each => each.hasAttribute(name)));
    this.#language = {
      lang: ofLang?.getAttribute('lang') ?? '',
      dir: ofDir && (ofDir.matches(':dir(rtl)') ? 'rtl' : 'ltr'),
    };
  }

  #readStyles(): void {
    const element = this.#element;
    const unstyled = element.isConnected && element.renderRoot && find(element, '.unseen');
    if (!unstyled) return;
    const { colorScheme, fontFamily } = getComputedStyle(element);
    this.#stylesAreStale = false;
    this.#styles = {
      hasScheme: colorScheme !== 'normal' || element.ownerDocument.querySelector('meta[name=color-scheme]') !== null,
      hasFont: fontFamily !== getComputedStyle(unstyled).fontFamily,
    };
  }
}
