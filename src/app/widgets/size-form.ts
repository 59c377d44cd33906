import { html, nothing, type TemplateResult } from 'lit';
import { numeric } from '../../core/checks.js';
import type { BoardSize } from '../../mines/rules/size.js';
import { strings } from './en.js';
import { checkBoardSize } from '../settings/schema.js';
import { settings } from '../settings/store.js';
import { describeError } from '../ui/errors.js';
import { showProblem } from './problem.js';
import './size-form.css';

const FIELDS = ['width', 'height', 'mines'] as const;

/** Asks for a board's size. The fields are text, so that a message can name whatever was typed. */
export function renderSizeForm(
  start: (board: BoardSize, submitter: HTMLElement | null) => unknown,
  size = settings.board,
  label = strings.play,
  id?: string,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const typed = Object.fromEntries(FIELDS.map(name => [name, numeric(new FormData(form).get(name))]));
    try {
      showProblem(form, '');
      start(
        checkBoardSize(
          typed,
          FIELDS.map(name => strings.sizeFields[name]),
        ),
        event.submitter,
      );
    } catch (error) {
      showProblem(form, describeError(error));
    }
  };
  const field = (name: (typeof FIELDS)[number]): TemplateResult =>
    html`<label
      >${strings.sizeFields[name]}
      <input name=${name} inputmode="numeric" autocomplete="off" .value=${String(size[name])}
    /></label>`;
  return html`<form class="size" id=${id ?? nothing} @submit=${submit}>
    ${FIELDS.map(field)}
    <button class="primary">${label}</button>
    <p class="problem" role="alert"></p>
  </form>`;
}
