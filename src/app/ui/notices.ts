import { html, type TemplateResult } from 'lit';
import type { Unreadable } from '../../storage/database.js';
import { appChanged } from '../changes.js';
import { strings } from '../locales/index.js';
import { describeError } from './errors.js';
import './notices.css';

export interface NoticeAction {
  label: string;
  run(): unknown;
  keepsNotice?: boolean;
}

interface Notice {
  text: string;
  action?: NoticeAction;
  /** 0 to 1, for work under way. */
  progress?: number;
  alert?: boolean;
  festive?: boolean;
  /** It stays when the screen changes. */
  lasting?: boolean;
}

const BRIEF_MS = 6000;
const notices = new Map<string, Notice>();

/** Shows a notice in place of the last on its topic. One that needs no answer goes by itself. */
export function notify(notice: Notice, topic = 'latest'): void {
  notices.set(topic, notice);
  appChanged.tell();
  if (!notice.alert && !notice.action && notice.progress === undefined)
    setTimeout(() => notices.get(topic) === notice && withdraw(topic), BRIEF_MS);
}

export const isShowing = (topic: string): boolean => notices.has(topic);

export function withdraw(topic: string): void {
  if (notices.delete(topic)) appChanged.tell();
}

export function withdrawPassing(): void {
  for (const [topic, notice] of notices) if (!notice.lasting) withdraw(topic);
}

export const reportError = (error: unknown): void => notify({ text: describeError(error), alert: true });

export function reportUnreadable(unreadable: Unreadable[]): void {
  if (!unreadable.length) return;
  notify(
    { text: strings.unreadable(unreadable.length, describeError(unreadable[0].error)), alert: true, lasting: true },
    'unreadable',
  );
}

function renderNotice([topic, { text, action, progress, alert, festive }]: [string, Notice]): TemplateResult {
  const act = (): void => {
    if (!action?.keepsNotice) withdraw(topic);
    action?.run();
  };
  return html`<div class="notice ${festive ? 'festive' : ''}">
    <p role=${alert ? 'alert' : 'paragraph'}>${text}</p>
    ${progress === undefined ? '' : html`<progress aria-label=${text} value=${progress}></progress>`}
    ${action ? html`<button class="primary" @click=${act}>${action.label}</button>` : ''}
    <button class="plain" aria-label=${strings.dismiss} @click=${() => withdraw(topic)}>×</button>
  </div>`;
}

export const renderNotices = (): TemplateResult =>
  html`<aside class="notices" aria-live="polite" aria-label=${strings.notices}>
    ${[...notices].map(renderNotice)}
  </aside>`;
