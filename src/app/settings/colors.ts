import { html, type TemplateResult } from 'lit';
import { lightColor } from '../../page/palette.js';
import { screenStrings as strings } from '../screen-strings.js';
import { colorField } from './fields.js';
import { COLORS } from './schema.js';
import { changeSettings, settings } from './store.js';

export function renderColors(): TemplateResult {
  const { colors } = settings;
  const fields = Object.entries(COLORS).map(([name, shade]) =>
    colorField(strings.colorName(name), colors[name] ?? lightColor(shade), color =>
      changeSettings({ colors: { ...colors, [name]: color } }),
    ),
  );
  return html`<details>
    <summary>${strings.colors}</summary>
    ${fields}
    <button @click=${() => changeSettings({ colors: {} })}>${strings.resetColors}</button>
  </details>`;
}
