import { html, nothing, type TemplateResult } from 'lit';
import { numeric } from '../../core/checks.js';
import type { BoardSize } from '../../mines/rules/size.js';
import { checkBoardSize } from '../settings/schema.js';
import { settings } from '../settings/store.js';
import { describeError } from '../ui/errors.js';
import { showProblem } from './problem.js';
import './size-form.css';
import { strings } from '../locales/index.js';

const FIELDS = ['width', 'height', 'mines'] as const;

/** `take` throws to refuse. The fields are text, so that a message can name whatever was typed. */
export function renderNumberForm(
  fields: [name: string, label: string, value: number | ''][],
  label: string,
  take: (typed: FormData, submitter: HTMLElement | null) => unknown,
  id?: string,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    try {
      showProblem(form, '');
      take(new FormData(form), event.submitter);
    } catch (error) {
      showProblem(form, describeError(error));
    }
  };
  return html`<form class="size" id=${id ?? nothing} @submit=${submit}>
    ${fields.map(([name, label, value]) => html`<label>${label} <input name=${name} inputmode="numeric" autocomplete="off" .value=${String(value)} /></label>`)}
    <button class="primary">${label}</button>
    <p class="problem" role="alert"></p>
  </form>`;
}

export function renderSizeForm(
  start: (board: BoardSize, submitter: HTMLElement | null) => unknown,
  size = settings.board,
  label = strings.play,
  id?: string,
): TemplateResult {
  const names = FIELDS.map(name => strings.sizeFields[name]);
  const take = (typed: FormData, submitter: HTMLElement | null): unknown =>
    start(checkBoardSize(Object.fromEntries(FIELDS.map(name => [name, numeric(typed.get(name))])), names), submitter);
  return renderNumberForm(
    FIELDS.map((name, at) => [name, names[at], size[name] || '']),
    label,
    take,
    id,
  );
}
