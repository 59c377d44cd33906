import { html, type TemplateResult } from 'lit';
import type { Carried } from '../../../storage/carried.js';
import { switchTo } from '../../base/navigation.js';
import { isInstalled, isIos } from '../../install/install.js';
import { addNews } from '../../travel/carrying.js';
import { copyProgress } from '../../travel/copying.js';
import { LightElement } from '../../ui/light-element.js';
import { notify, reportError, withdraw } from '../../ui/notices.js';
import type { Figure } from '../../widgets/figures.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { describeNews } from './news.js';
import { strings } from '../../locales/index.js';

/** What a link from another device would add. Nothing is stored until the player says so. */
export class ReceiveScreen extends LightElement {
  #adding?: Promise<unknown>;

  constructor(
    private readonly news: Carried,
    private readonly here: Carried,
  ) {
    super();
  }

  protected override render(): TemplateResult {
    const [{ travel }, figures] = [strings, describeNews(this.news, this.here)];
    const row = ([name, figure]: Figure): TemplateResult =>
      html`<tr>
        <th scope="row">${name}</th>
        <td>
          <b><bdi>${figure}</bdi></b>
        </td>
      </tr>`;
    const add = (): unknown =>
      (this.#adding ??= this.#add()
        .catch(reportError)
        .finally(() => (this.#adding = undefined)));
    return html`<div class="page travel">
      <header>
        <h1>${strings.fromAnotherDevice}</h1>
        ${renderWayOut('home')}
      </header>
      <section class="card">
        <h2>${figures.length ? travel.wouldAdd : travel.nothingNew}</h2>
        ${figures.length ? html`<p><small>${travel.takesNothing}</small></p>` : ''}
        <div class="buttons">
          ${figures.length ? html`<button class="primary" @click=${add}>${travel.add}</button>` : ''}
          ${figures.length ? '' : html`<a class="button" href="#/progress">${strings.sendProgress}</a>`}
        </div>
        <table ?hidden=${!figures.length}>
          ${figures.map(row)}
        </table>
      </section>
      ${
        isIos() && !isInstalled()
          ? html`<section class="card">
              <small>${strings.keptApart}</small>
              <div class="buttons">
                <button @click=${() => copyProgress(location.href)}>${strings.copyProgress}</button>
              </div>
            </section>`
          : ''
      }
    </div>`;
  }

  async #add(): Promise<void> {
    const undo = await addNews(this.news);
    const action = { label: strings.undo, run: () => undo().catch(reportError) };
    withdraw('advice');
    notify({ text: strings.travel.added, action, on: 'home' });
    await switchTo('home');
  }
}

customElements.define('receive-screen', ReceiveScreen);
