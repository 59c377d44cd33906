import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeError } from '../ui/errors.js';
import './fields.css';
import { showProblem } from './problem.js';

/** Takes a field's new value, and throws to refuse it. */
type Apply<T> = (value: T) => unknown;

function row(label: string, control: TemplateResult, help?: string): TemplateResult {
  return html`<div class="field">
    <label><span>${label}</span>${control}</label>
    ${help ? html`<small>${help}</small>` : ''}
    <p class="problem" role="alert"></p>
  </div>`;
}

function applying<T>(read: (input: HTMLInputElement) => T, apply: Apply<T>): (event: Event) => void {
  return event => {
    const input = event.target as HTMLInputElement;
    let problem = '';
    try {
      apply(read(input));
    } catch (error) {
      problem = describeError(error);
    }
    input.ariaInvalid = problem ? 'true' : null;
    showProblem(input.closest('.field')!, problem);
  };
}

export function textField(label: string, value: string | number, apply: Apply<string>, help?: string): TemplateResult {
  const mode = typeof value === 'number' ? 'numeric' : 'text';
  return row(
    label,
    html`<input
      inputmode=${mode}
      autocapitalize="off"
      autocomplete="off"
      .value=${String(value)}
      @change=${applying(input => input.value, apply)}
    />`,
    help,
  );
}

/** Takes any text, at every keystroke. */
export function typingField(label: string, value: string, apply: Apply<string>): TemplateResult {
  return row(
    label,
    html`<input autocomplete="off" .value=${live(value)} @input=${applying(input => input.value, apply)} />`,
  );
}

export function switchField(label: string, on: boolean, apply: Apply<boolean>, help?: string): TemplateResult {
  return row(
    label,
    html`<input type="checkbox" .checked=${live(on)} @change=${applying(input => input.checked, apply)} />`,
    help,
  );
}

/** `options` maps each value to its name. Only a `Map` keeps its order where some values are numbers. */
export function choiceField(
  label: string,
  value: string | number,
  options: object,
  apply: Apply<string>,
  help?: string,
): TemplateResult {
  const option = ([key, name]: [string, string]): TemplateResult =>
    html`<option value=${key} .selected=${live(key === String(value))}>${name}</option>`;
  return row(
    label,
    html`<select @change=${applying(input => input.value, apply)}>
      ${(options instanceof Map ? [...options] : Object.entries(options)).map(option)}
    </select>`,
    help,
  );
}

export function colorField(label: string, value: string, apply: Apply<string>): TemplateResult {
  return row(
    label,
    html`<input type="color" .value=${live(value)} @change=${applying(input => input.value, apply)} />`,
  );
}
