import { html, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import { CLOSE } from '../../page/icons.js';
import type { Unreadable } from '../../storage/database.js';
import { appChanged } from '../base/changes.js';
import { strings } from '../locales/index.js';
import { isAt } from '../base/navigation.js';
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
  /** The route of the screen that it is about. It stays on the way there. */
  on?: string;
  /** It is about the whole app, so it stays on every screen. */
  lasting?: boolean;
}

export type Posted = [topic: string, notice: Notice];

const BRIEF_MS = 6000;
const notices = new Map<string, Notice>();

/** Shows a notice in place of the last on its topic. One that needs no answer goes by itself. */
export function notify(notice: Notice, topic = 'latest'): void {
  if (notice.progress === undefined) notices.delete(topic);
  notices.set(topic, notice);
  appChanged.emit();
  if (!notice.alert && !notice.action && notice.progress === undefined)
    setTimeout(() => notices.get(topic) === notice && withdraw(topic), BRIEF_MS);
}

export const isShowing = (topic: string): boolean => notices.has(topic);

export function withdraw(topic: string): void {
  if (notices.delete(topic)) appChanged.emit();
}

export function withdrawPassing(): void {
  for (const [topic, notice] of notices) if (!notice.lasting && !(notice.on && isAt(notice.on))) withdraw(topic);
}

export const reportError = (error: unknown): void => notify({ text: describeError(error), alert: true });

export function reportUnreadable(unreadable: Unreadable[]): void {
  if (!unreadable.length) return;
  notify(
    {
      // Settings are read before the language is known.
      get text() {
        return strings.unreadable(unreadable.length, describeError(unreadable[0].error));
      },
      alert: true,
    },
    'unreadable',
  );
}

/** The newest first. */
export const postedNotices = (): Posted[] => [...notices].reverse();

/** `onAnswer` is told when the player takes its action or dismisses it. */
export function renderNotice(
  [topic, { text, action, progress, alert }]: Posted,
  onAnswer?: () => void,
): TemplateResult {
  const answer = (taken?: NoticeAction) => (): void => {
    if (!taken?.keepsNotice) withdraw(topic);
    onAnswer?.();
    taken?.run();
  };
  return html`<div class="notice">
    <p role=${alert ? 'alert' : 'paragraph'}>${text}</p>
    ${progress === undefined ? '' : html`<progress aria-label=${text} value=${progress}></progress>`}
    ${action ? html`<button class="primary" @click=${answer(action)}>${action.label}</button>` : ''}
    <button class="plain" aria-label=${strings.dismiss} @click=${answer()}>${icon(CLOSE)}</button>
  </div>`;
}

export const renderNotices = (): TemplateResult =>
  html`<aside
    class="notices ${[...notices.values()].some(({ lasting }) => lasting) ? '' : 'passing'}"
    aria-live="polite"
    aria-label=${strings.notices}
  >
    ${postedNotices().map(posted => renderNotice(posted))}
  </aside>`;
