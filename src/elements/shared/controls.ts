import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

export interface Action {
  label: string;
  run(): unknown;
}

export interface Control extends Action {
  /** The word of the `controls` attribute that shows it. */
  token: string;
  icon: string;
  key?: string;
  pressed?: boolean;
  disabled?: boolean;
}

/** A board is one tab stop, so its buttons are left out of the tab order; each has a key instead. */
export function renderControl(control: Control): TemplateResult {
  const { token, label, key, pressed, disabled } = control;
  return html`<button
    part="button ${token}-button"
    tabindex=${key === '' ? 0 : -1}
    title=${key ? `${label} (${key.toUpperCase()})` : label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${() => disabled || control.run()}
  >
    ${icon(control.icon)}<span>${label}</span>
  </button>`;
}
