import { html, type TemplateResult } from 'lit';
import { openImportDialog } from '../files/open.js';
import { saveBackup, saveCsv } from '../files/save.js';
import { install } from '../install/install-dialog.js';
import { isInstalled } from '../install/install.js';
import type { MinesScreen } from '../mines/mines-screen.js';
import { renderSizeForm } from '../mines/size-form.js';
import { screenStrings as strings } from '../screen-strings.js';
import { LightElement } from '../shell/light-element.js';
import { reportError } from '../shell/notices.js';
import { gameScreen, go } from '../shell/routes.js';
import { renderColors } from './colors.js';
import { choiceField, switchField, textField } from './fields.js';
import { checkSettings, type Settings } from './schema.js';
import { changeSettings, settings } from './store.js';

type Named<Value> = Extract<
  { [Name in keyof Settings]: Settings[Name] extends Value ? Name : never }[keyof Settings],
  keyof typeof strings.settings
>;

const set = (name: keyof typeof strings.settings) => (value: unknown) =>
  changeSettings(checkSettings({ [name]: value }, strings.settings[name][0]));

const text = (name: Named<string | number>): TemplateResult =>
  textField(strings.settings[name][0], settings[name], set(name), strings.settings[name][1]);

const toggle = (name: Named<boolean>): TemplateResult =>
  switchField(strings.settings[name][0], settings[name], set(name), strings.settings[name][1]);

const choice = (name: Named<string | number>, options: object): TemplateResult =>
  choiceField(strings.settings[name][0], settings[name], options, set(name));

/** Giving one action the other's button swaps the two. */
function buttonField(action: 'reveal' | 'flag'): TemplateResult {
  const { buttons } = settings;
  const other = action === 'reveal' ? 'flag' : 'reveal';
  return choiceField(strings.buttonFor[action], buttons[action], strings.mouseButtons, value => {
    const button = Number(value);
    changeSettings({
      buttons: { ...buttons, [action]: button, [other]: button === buttons[other] ? buttons[action] : buttons[other] },
    });
  });
}

async function play(rules: Parameters<MinesScreen['play']>[0]): Promise<void> {
  ((await gameScreen('mines')) as MinesScreen).play(rules);
}

export class SettingsScreen extends LightElement {
  protected override render(): TemplateResult {
    const section = (name: keyof typeof strings.sections, ...content: unknown[]): TemplateResult =>
      html`<section class="card">
        <h2>${strings.sections[name]}</h2>
        ${content}
      </section>`;
    return html`<div class="page">
      <h1>${strings.settingsHeading}</h1>
      ${section(
        'board',
        renderSizeForm(board => play({ board }).then(() => go('mines'))),
        choiceField(
          strings.firstMove,
          settings.firstMove,
          strings.firstMoves,
          firstMove => play(checkSettings({ firstMove })),
          strings.startsNewGame,
        ),
      )}
      ${section('look', choice('theme', strings.themes), text('heading'), choice('timePrecision', strings.precisions), text('digitChars'), text('mineChar'), text('flagChar'), toggle('sound'), renderColors())}
      ${section('controls', choice('tap', strings.taps), text('holdMs'), buttonField('reveal'), buttonField('flag'), toggle('questionMarks'), text('restartKey'))}
      ${section('boss', text('bossPresses'), toggle('bossCloses'))}
      ${section(
        'data',
        html`<small>${strings.dataHelp}</small>
          <div class="buttons">
            <button @click=${() => saveBackup().catch(reportError)}>${strings.backUp}</button>
            <button @click=${openImportDialog}>${strings.restore}</button>
            <button @click=${() => saveCsv().catch(reportError)}>${strings.exportCsv}</button>
          </div>`,
      )}
      ${section(
        'app',
        html`<div class="buttons">
          ${isInstalled() ? '' : html`<button @click=${install}>${strings.install}</button>`}
          <a class="button" href="#/embed">${strings.embed.heading}</a>
        </div>`,
      )}
    </div>`;
  }
}

customElements.define('settings-screen', SettingsScreen);
