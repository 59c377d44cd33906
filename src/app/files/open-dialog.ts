import { html } from 'lit';
import { closing, openDialog } from '../ui/dialog.js';
import { describeError } from '../ui/errors.js';
import { showProblem } from '../widgets/problem.js';
import './open-dialog.css';
import { areMany, openAll } from './open-many.js';
import { open } from './open.js';
import { strings } from '../locales/index.js';

/** Asks for a file, or for pasted text. */
export function openImportDialog(): void {
  openDialog(strings.openHeading, dialog => {
    const attempt = async (source: string | File, form: HTMLFormElement): Promise<void> => {
      try {
        await open(source);
        dialog.close();
      } catch (error) {
        showProblem(form, describeError(error));
      }
    };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const { value } = form.querySelector('textarea')!;
      if (value.trim()) void attempt(value, form);
      else showProblem(form, strings.nothingToOpen);
    };
    const pick = async ({ target }: Event): Promise<void> => {
      const input = target as HTMLInputElement;
      const files = [...input.files!];
      // Otherwise picking the same file again, once it is mended, would go unnoticed.
      input.value = '';
      if (await areMany(files)) closing(dialog, () => openAll(files))();
      else if (files.length) await attempt(files[0], input.form!);
    };
    return html`<form class="import" @submit=${submit}>
      <p>${strings.openHelp}</p>
      <label>${strings.chooseFile} <input type="file" multiple @change=${pick} /></label>
      <label>${strings.pasteHere} <textarea rows="3" spellcheck="false" autocapitalize="off"></textarea></label>
      <p class="problem" role="alert"></p>
      <button class="primary">${strings.open}</button>
    </form>`;
  });
}
