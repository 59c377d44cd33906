import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import { joined } from '../../../page/language.js';
import { cameFrom } from '../../base/browser-history.js';
import { openImportDialog } from '../../files/open-dialog.js';
import { saveBackup, saveCsv } from '../../files/save-history.js';
import { install } from '../../install/install-dialog.js';
import { isClearedWeekly, isInstalled } from '../../install/install.js';
import { describeOffline } from '../../install/offline.js';
import { applySettings } from '../../settings/board-settings.js';
import { DOWNLOAD, EMBED, INSTALL, OPEN, SEND } from '../../widgets/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import '../../widgets/page.css';
import { sampleOf } from '../../widgets/samples.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { renderColorFields, renderColorWarning } from './color-fields.js';
import { createPreview } from './preview.js';
import { renderLanguageField, renderSection } from './setting-fields.js';
import './settings.css';
import { strings } from '../../locales/index.js';

const card = (name: keyof typeof strings.sections, ...content: unknown[]): TemplateResult =>
  html`<section class="card">
    <h2>${strings.sections[name]}</h2>
    ${content}
  </section>`;

/** What few players change is a level down. */
const FURTHER = ['play', 'marks', 'controls', 'keys', 'boss'] as const;

class SettingsScreen extends LightElement {
  #preview = createPreview();

  protected override render(): TemplateResult {
    applySettings(this.#preview);
    const isFromGame = /^#\/(mines$|pegs$|puzzles\/(play|\w+\/))/.test(cameFrom() ?? '');
    return html`<div class="page two-columns">
      <header>
        <h1>${strings.settingsHeading}</h1>
        ${isFromGame ? renderWayOut('home') : ''}
      </header>
      <div class="column">
        <div class="preview">
          <div role="img" aria-label=${strings.preview}>${this.#preview}${sampleOf('tally')}</div>
          ${renderColorWarning()}
        </div>
        <section class="card">${renderLanguageField()} ${renderSection('first')}</section>
        <section class="card further">
          <h2 class="unseen">${strings.more}</h2>
          ${FURTHER.map(
            name =>
              html`<details>
                <summary>${strings.sections[name]}</summary>
                ${renderSection(name)} ${name === 'marks' ? renderColorFields() : ''}
              </details>`,
          )}
        </section>
      </div>
      <div class="column">
        ${card(
          'data',
          html`<small>${joined(strings.dataHelp, isClearedWeekly() && strings.clearedInAWeek)}</small>
            <div class="buttons">
              <a class="button" href="#/progress">${icon(SEND)}${strings.sendProgress}</a>
              <button @click=${() => saveBackup().catch(reportError)}>${icon(DOWNLOAD)}${strings.backUp}</button>
              <button @click=${openImportDialog}>${icon(OPEN)}${strings.restore}</button>
              <button @click=${() => saveCsv().catch(reportError)}>${icon(DOWNLOAD)}${strings.exportCsv}</button>
            </div>`,
        )}
        ${card(
          'app',
          html`<p><small>${describeOffline()}</small></p>
            <div class="buttons">
              ${isInstalled() ? '' : html`<button @click=${install}>${icon(INSTALL)}${strings.install}</button>`}
              <a class="button" href="#/embed">${icon(EMBED)}${strings.embed.heading}</a>
            </div>`,
        )}
      </div>
    </div>`;
  }
}

customElements.define('settings-screen', SettingsScreen);

let screen: SettingsScreen | undefined;

export const openSettings = (): HTMLElement => (screen ??= new SettingsScreen());
