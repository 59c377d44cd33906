import { html, render, type TemplateResult } from 'lit';
import { strings } from '../locales/index.js';
import './dialog.css';

export interface Dialog {
  close(): void;
  redraw(): void;
}

/** Opens a modal sheet. Escape, Back, its button or a tap outside closes it. */
export function openDialog(title: string, content: (dialog: Dialog) => TemplateResult): Dialog {
  const element = Object.assign(document.createElement('dialog'), { ariaLabel: title });
  const dialog: Dialog = {
    close: () => element.close(),
    redraw: () =>
      render(
        html`<div>
          <header>
            <h2>${title}</h2>
            <button class="plain" aria-label=${strings.close} @click=${dialog.close}>×</button>
          </header>
          ${content(dialog)}
        </div>`,
        element,
      ),
  };
  element.addEventListener('close', () => element.remove());
  element.addEventListener('click', event => event.target === element && dialog.close());
  dialog.redraw();
  document.body.append(element);
  element.showModal();
  return dialog;
}

/** A button of a menu, which closes the menu and then acts. */
export function menuItem(
  dialog: Dialog,
  label: string,
  run: () => unknown,
  note = '',
  current = false,
): TemplateResult {
  const choose = (): void => {
    dialog.close();
    run();
  };
  return html`<button class="item" aria-current=${current} @click=${choose}>${label} <small>${note}</small></button>`;
}
