import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import { levelOf } from '../../mines/rules/size.js';
import type { Summary } from '../../storage/summary.js';
import { puzzleName, sizeName } from '../play/names.js';
import { screenStrings } from '../screen-strings.js';
import { settings } from '../settings/store.js';
import { strings } from '../strings.js';

export function groupName(game: Summary): string {
  if (game.kind === 'pegs') return `${strings.tabs.pegs} · ${puzzleName(game)}`;
  return `${sizeName(game)} · ${game.origin === 'shared' ? strings.origins.shared : game.noGuess ? strings.noGuess : strings.classic}`;
}

export function renderGameLine(game: Summary): TemplateResult {
  const details = [
    game.kind === 'mines' && levelOf(game) && strings.size(game),
    game.startedAt && screenStrings.when(game.startedAt),
    game.origin !== 'played' && strings.origins[game.origin],
    game.assisted && screenStrings.assisted,
  ];
  return html`<b>${groupName(game)}</b>
    <span class=${game.result}
      >${game.result === 'unfinished' && game.origin !== 'imported' ? '' : screenStrings.results[game.result]}</span
    >
    <small>${details.filter(Boolean).join(' · ')}</small>
    <span>${formatTime(game.timeMs, settings.timePrecision)}</span>`;
}
