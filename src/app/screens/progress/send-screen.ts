import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import { joined } from '../../../page/language.js';
import { gamesChanged } from '../../data/tabs.js';
import { saveBackup } from '../../files/save-history.js';
import { isIos } from '../../install/install.js';
import { send } from '../../share/send.js';
import { progressLink } from '../../travel/carrying.js';
import { copyProgress } from '../../travel/copying.js';
import { SHARE } from '../../ui/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import { DOWNLOAD } from '../../widgets/icons.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { renderPaste } from './paste.js';
import { renderQr } from './qr.js';
import { strings } from '../../locales/index.js';

/** This device's progress, as a code to scan and a link to send. */
export class SendScreen extends LightElement {
  #link = new Task(this, { task: progressLink, args: () => [], onError: reportError });

  override connectedCallback(): void {
    super.connectedCallback();
    this.listenWhileShown(gamesChanged, () => this.#link.run());
  }

  protected override render(): TemplateResult {
    const [{ travel }, link] = [strings, this.#link.value];
    return html`<div class="page two-columns travel">
      <header>
        <h1>${strings.sendProgress}</h1>
        ${renderWayOut('settings')}
      </header>
      <section class="card">
        ${link ? (renderQr(link, travel.code) ?? html`<p>${travel.tooLong}</p>`) : html`<div class="qr"></div>`}
        <p>${travel.howTo}</p>
        <div class="buttons">
          <button class="primary" ?disabled=${!link} @click=${() => send(link!)}>
            ${icon(SHARE)}${travel.sendLink}
          </button>
          <button ?disabled=${!link} @click=${() => copyProgress(link!)}>${strings.copyProgress}</button>
        </div>
      </section>
      <div class="column">
        <section class="card">
          <small>${joined(travel.holds, isIos() && strings.keptApart)}</small>
          <div class="buttons">${renderPaste()}</div>
        </section>
        <section class="card">
          <small>${travel.wholeGames}</small>
          <div class="buttons">
            <button @click=${() => saveBackup(true).catch(reportError)}>${icon(DOWNLOAD)}${strings.backUp}</button>
          </div>
        </section>
      </div>
    </div>`;
  }
}

customElements.define('send-screen', SendScreen);
