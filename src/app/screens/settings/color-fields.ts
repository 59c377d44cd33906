import { html, type TemplateResult } from 'lit';
import { colorInUse, contrast, TEXT_CONTRAST, type ColorName } from '../../settings/colors.js';
import { COLORS } from '../../settings/schema.js';
import { changeSettings, settings } from '../../settings/store.js';
import { colorField } from '../../widgets/fields.js';
import { strings } from '../../locales/index.js';

/** The least contrast for large or bold marks, by WCAG. */
const MARK_CONTRAST = 3;

const NAMES = Object.keys(COLORS) as ColorName[];

/** Stones and the ground differ in their edges too, so their colours need only be told apart. */
const SURFACE_CONTRAST = 1.15;

type Pair = [ink: ColorName, ground: ColorName, contrast: number];

/** What is drawn on what. */
const LAYERED: Pair[] = [
  ['text', 'background', TEXT_CONTRAST],
  ['accent', 'background', TEXT_CONTRAST],
  ['flag', 'covered', MARK_CONTRAST],
  ...NAMES.filter(name => /^(digit|mine)/.test(name)).map((name): Pair => [name, 'open', MARK_CONTRAST]),
];

const SIDE_BY_SIDE: Pair[] = [
  ['covered', 'open', SURFACE_CONTRAST],
  ['white', 'black', MARK_CONTRAST],
];

/** A sentence for each colour against which something would be hard to see by the player's doing. */
function warningsOn(pairs: Pair[]): string[] {
  const { colors } = settings;
  const faint = pairs.filter(
    ([ink, ground, least]) => (colors[ink] || colors[ground]) && contrast(colorInUse(ink), colorInUse(ground)) < least,
  );
  return [...new Set(faint.map(pair => pair[1]))].map(ground =>
    strings.hardToRead(
      faint.filter(pair => pair[1] === ground).map(([ink]) => strings.colorName(ink)),
      strings.colorName(ground),
      pairs === SIDE_BY_SIDE,
    ),
  );
}

/** It has colours of its own, so that it and its button can be read whatever the player has chosen. */
export function renderColorWarning(): TemplateResult {
  const text = [LAYERED, SIDE_BY_SIDE].flatMap(warningsOn).join(' ');
  return html`<div role="status">
    ${text && html`<div class="color-warning"><span>${text}</span><button @click=${() => changeSettings({ colors: {} })}>${strings.reset}</button></div>`}
  </div>`;
}

export function renderColorFields(): TemplateResult {
  const { colors } = settings;
  const fields = NAMES.map(name =>
    colorField(strings.colorName(name), colorInUse(name), color =>
      changeSettings({ colors: { ...colors, [name]: color } }),
    ),
  );
  return html`<details>
    <summary>${strings.changeColors}</summary>
    ${fields}
    <button ?disabled=${!Object.keys(colors).length} @click=${() => changeSettings({ colors: {} })}>
      ${strings.resetColors}
    </button>
  </details>`;
}
