import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import { openAll } from '../../files/open-many.js';
import { LightElement } from '../../ui/light-element.js';
import { SCREENSHOT } from '../../widgets/icons.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { strings } from '../../locales/index.js';

export class ChooseScreen extends LightElement {
  protected override render(): TemplateResult {
    const pick = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files!.length) void openAll([...input.files!]);
      input.value = '';
    };
    return html`<div class="page">
      <header>
        <h1>${strings.stuck}</h1>
        ${renderWayOut('learn')}
      </header>
      <p class="card">${strings.screenshot.howTo}</p>
      <input type="file" accept="image/*" hidden @change=${pick} />
      <button class="primary" @click=${() => this.querySelector('input')!.click()}>
        ${icon(SCREENSHOT)}${strings.screenshot.choose}
      </button>
    </div>`;
  }
}

customElements.define('choose-screen', ChooseScreen);
