import { html, render, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import { CLOSE } from '../../page/icons.js';
import { Signal } from '../../page/signal.js';
import { openLayer } from '../base/browser-history.js';
import { strings } from '../locales/index.js';
import './dialog.css';

export interface Dialog {
  close(): void;
  redraw(): void;
}

const open = new Set<Dialog>();

/** It is told at once, so that a menu's item acts on a game that is running again. */
export const dialogsChanged = new Signal();

export const isDialogOpen = (): boolean => open.size > 0;

export const closeDialogs = (): void => open.forEach(dialog => dialog.close());

/** Opens a modal sheet. Escape, Back, its button or a tap outside closes it. */
export function openDialog(title: string, content: (dialog: Dialog) => TemplateResult, className = ''): Dialog {
  const element = Object.assign(document.createElement('dialog'), { ariaLabel: title, className });
  const dialog: Dialog = {
    close() {
      if (!open.delete(dialog)) return;
      element.close();
      element.remove();
      dropLayer();
      dialogsChanged.emit();
    },
    redraw: () =>
      render(
        html`<header>
            <h2>${title}</h2>
            <button class="plain" aria-label=${strings.close} @click=${dialog.close}>${icon(CLOSE)}</button>
          </header>
          <div class="scrolls" tabindex="0" role="group" aria-label=${title}>${content(dialog)}</div>`,
        element,
      ),
  };
  const dropLayer = openLayer(dialog.close);
  // A file picker's cancel event bubbles.
  for (const type of ['cancel', 'close', 'click'])
    element.addEventListener(type, event => event.target === element && dialog.close());
  dialog.redraw();
  document.body.append(element);
  element.showModal();
  open.add(dialog);
  dialogsChanged.emit();
  return dialog;
}

/** A handler that closes the dialog and then acts. */
export const closing =
  (dialog: Dialog, run: () => unknown): (() => void) =>
  () => {
    dialog.close();
    run();
  };

/** One of a dialog's choices, with a line about it. */
export function choiceTile(
  dialog: Dialog,
  label: string,
  run: () => unknown,
  note = '',
  current = false,
): TemplateResult {
  return html`<button class="tile" aria-current=${current} @click=${closing(dialog, run)}>
    ${label} <small><bdi>${note}</bdi></small>
  </button>`;
}
