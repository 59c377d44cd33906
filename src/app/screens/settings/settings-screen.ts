import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import { joined } from '../../../page/language.js';
import { cameFrom } from '../../base/browser-history.js';
import { openImportDialog } from '../../files/open-dialog.js';
import { saveBackup, saveCsv } from '../../files/save-history.js';
import { playChosen } from '../../games/live-games.js';
import { install } from '../../install/install-dialog.js';
import { isClearedWeekly, isInstalled } from '../../install/install.js';
import { describeOffline } from '../../install/offline.js';
import { strings } from './en.js';
import { applySettings } from '../../settings/board-settings.js';
import { DOWNLOAD, EMBED, INSTALL, OPEN } from '../../widgets/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import '../../widgets/page.css';
import { sampleOf } from '../../widgets/samples.js';
import { renderSizeForm } from '../../widgets/size-form.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { playMines } from '../mine-levels/starting.js';
import { renderColorFields, renderColorWarning } from './color-fields.js';
import { createPreview } from './preview.js';
import { renderLanguageField, renderSection, renderSetting } from './setting-fields.js';
import './settings.css';

const card = (name: keyof typeof strings.sections, ...content: unknown[]): TemplateResult =>
  html`<section class="card">
    <h2>${strings.sections[name]}</h2>
    ${content}
  </section>`;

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
        ${card('look', renderLanguageField(), renderSection('look'))}
        ${card('marks', renderSection('marks'), renderColorFields())} ${card('play', renderSection('play'))}
      </div>
      <div class="column">
        ${(['controls', 'keys', 'boss'] as const).map(section => card(section, renderSection(section)))}
        ${card(
          'board',
          renderSizeForm(board => playMines({ board })),
          renderSetting('firstMove', chosen => playChosen('mines', chosen)),
        )}
        ${card(
          'data',
          html`<small>${joined(strings.dataHelp, isClearedWeekly() && strings.clearedInAWeek)}</small>
            <div class="buttons">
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
