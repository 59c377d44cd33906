import { html, type TemplateResult } from 'lit';
import type { GameKind } from '../../../core/record.js';
import type { Pastime } from '../../../storage/kinds.js';
import { settings } from '../../settings/store.js';
import { openDialog } from '../../ui/dialog.js';
import { keyRows } from '../../widgets/key-help.js';
import './help.css';
import { strings } from '../../locales/index.js';

const renderKey = (keys: string, use: string): TemplateResult =>
  html`<dt>${keys}</dt>
    <dd>${use}</dd>`;

/** The rules, and the keys as the player has them. */
export function openHelp(kind: GameKind, pastime: Pastime): void {
  const { bossPresses, bossCloses } = settings;
  const bound = keyRows(kind).filter(({ caps }) => caps.length);
  openDialog(
    strings.howToPlay,
    () =>
      html`${strings.howTo[pastime].map(rule => html`<p>${rule}</p>`)}
        <h3>${strings.sections.keys}</h3>
        ${kind === 'mines' ? html`<p>${strings.keysAtPointer}</p>` : ''}
        <dl class="keys">
          ${bound.map(({ caps, use }) => renderKey(caps.join(', '), use))}
          ${renderKey(strings.leapKeys[0], strings.leapKeys[1])}
        </dl>
        <h3>${strings.sections.boss}</h3>
        <p>${strings.aboutBossKey(bossPresses, bossCloses)}</p>`,
  );
}
