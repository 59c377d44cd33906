import { html, type TemplateResult } from 'lit';
import { screenStrings as strings } from '../screen-strings.js';
import { colorField } from './fields.js';
import { COLORS } from './schema.js';
import { changeSettings, settings } from './store.js';

/** Where each picker starts, in the order of `COLORS`: the light theme's palette. */
const STARTING_COLORS =
  '1f2a30 f5f1e8 b8431f 47768a fffdf8 c2281f 6b3fa0 1f2a30 ffd166 1b5fbf 1f7a3a c2281f 5b35b0 8f3f10 0b7078 1f2a30 5d676c 47768a 11171b fffdf8'.split(
    ' ',
  );

export function renderColors(): TemplateResult {
  const { colors } = settings;
  const fields = COLORS.map((name, index) =>
    colorField(strings.colorName(name), colors[name] ?? `#${STARTING_COLORS[index]}`, color =>
      changeSettings({ colors: { ...colors, [name]: color } }),
    ),
  );
  return html`<details>
    <summary>${strings.colors}</summary>
    ${fields}
    <button @click=${() => changeSettings({ colors: {} })}>${strings.resetColors}</button>
  </details>`;
}
