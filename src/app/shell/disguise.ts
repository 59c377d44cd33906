import { html, type TemplateResult } from 'lit';
import { strings } from '../locales/index.js';
import './disguise.css';

/** Setting an icon again would have the browser fetch it again. */
function setInHead(selector: string, attribute: string, value: string): void {
  const element = document.head.querySelector(selector)!;
  if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}

/** Sets what the window's frame shows: the title, the icon and the colour of its bar. */
export function setWindowFrame(title: string, disguised: boolean): void {
  document.title = disguised ? strings.disguise.title : title;
  document.documentElement.classList.toggle('disguised', disguised);
  setInHead('link[rel=icon]', 'href', `./icons/${disguised ? 'document' : 'icon'}.svg`);
  setInHead('meta[name=theme-color]', 'content', getComputedStyle(document.body).backgroundColor);
}

export function renderDisguise(leave: () => void, tellsWayBack: boolean): TemplateResult {
  const { title, sections } = strings.disguise;
  return html`<main class="document">
    <h1><button @click=${leave}>${title}</button></h1>
    ${tellsWayBack ? html`<p class="way-back" role="status">${strings.wayBack}</p>` : ''}
    ${sections.map(
      ([heading, text]) =>
        html`<h2>${heading}</h2>
          <p>${text}</p>`,
    )}
  </main>`;
}
