import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/clock.js';
import { dealOf } from '../../../mines/rules/deals.js';
import { levelOf } from '../../../mines/rules/size.js';
import { isOwnAttempt, type Standing } from '../../../storage/standing.js';
import type { Summary } from '../../../storage/summary.js';
import { puzzleName, sizeName } from '../../ui/names.js';
import { isDate } from '../../local-time.js';
import { strings } from '../../locales/index.js';
import { settings } from '../../settings/store.js';

export function groupName(game: Summary): string {
  if (game.kind === 'pegs') return `${strings.tabs.pegs} · ${puzzleName(game, game.origin)}`;
  const mode = game.origin === 'shared' ? strings.origins.shared : strings.deals[dealOf(game)];
  return [sizeName(game), mode, game.grade && strings.grades[game.grade]].filter(Boolean).join(' · ');
}

/** A game that has not ended has no standing yet. */
export function renderGameLine(game: Summary, standing?: Standing): TemplateResult {
  const details = [
    game.kind === 'mines' && levelOf(game) && strings.size(game),
    game.kind === 'mines' && !game.grade && game.boardGrade && strings.grades[game.boardGrade],
    game.startedAt && strings.when(game.startedAt),
    game.daily && isDate(game.daily)
      ? strings.dailyOf(game.daily)
      : game.origin !== 'played' && strings.origins[game.origin],
    game.assisted && strings.assisted,
    standing?.afterHelp && strings.afterHelp,
    isOwnAttempt(game) && (standing?.counts === false ? strings.notCounted : (standing ?? game).seen && strings.seen),
  ];
  return html`<b>${groupName(game)}</b>
    <span class=${game.result}
      >${game.result === 'unfinished' && game.origin !== 'imported' ? '' : strings.results[game.result]}</span
    >
    <small>${details.filter(Boolean).join(' · ')}</small>
    <span>${formatTime(game.timeMs, settings.timePrecision)}</span>`;
}
