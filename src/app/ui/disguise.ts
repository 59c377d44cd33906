import { html, type TemplateResult } from 'lit';
import { strings } from '../locales/index.js';
import './disguise.css';

/** Sets what the window's frame shows: the title, the icon and the colour of its bar. */
export function setWindowFrame(title: string, disguised: boolean): void {
  document.title = disguised ? strings.disguise.title : title;
  document.documentElement.classList.toggle('disguised', disguised);
  document.querySelector('link[rel=icon]')!.setAttribute('href', `./icons/${disguised ? 'document' : 'icon'}.svg`);
  document
    .querySelector('meta[name=theme-color]')!
    .setAttribute('content', getComputedStyle(document.body).backgroundColor);
}

export function renderDisguise(leave: () => void): TemplateResult {
  const { title, sections } = strings.disguise;
  return html`<main class="document">
    <h1><button @click=${leave}>${title}</button></h1>
    ${sections.map(
      ([heading, text]) =>
        html`<h2>${heading}</h2>
          <p>${text}</p>`,
    )}
  </main>`;
}
