import { html, type TemplateResult } from 'lit';
import { MOST_STARS } from '../../../mines/rules/puzzle-choice.js';
import { percentOfPar } from '../../../storage/form.js';
import { isOwnAttempt, type Standing } from '../../../storage/standing.js';
import type { Summary } from '../../../storage/summary.js';
import type { Figure } from '../../widgets/figures.js';
import { isDate } from '../../base/local-time.js';
import { dates, formats, strings } from '../../locales/index.js';
import { groupName } from '../../widgets/group-names.js';
import { settings } from '../../settings/store.js';
import { unitsOf } from '../../../mines/review/measures.js';
import type { AnyRecord } from '../../../storage/records.js';
import { pictureOf } from '../../widgets/pictures.js';

/** What a line shows of a game that only its record has. */
export interface Glimpse {
  picture: TemplateResult;
  threeBV?: number;
}

export const glimpseOf = (record: AnyRecord): Glimpse => ({
  picture: pictureOf(record),
  threeBV:
    record.kind === 'mines' && record.layout && (settings.racing || record.origin === 'imported')
      ? unitsOf(record.layout).length
      : undefined,
});

/** A game that has not ended has no standing yet. */
export function renderGameLine(
  game: Summary,
  { picture, threeBV }: Partial<Glimpse> = {},
  standing?: Standing,
  measure?: Figure,
): TemplateResult {
  const details = [
    measure?.join(' '),
    game.kind === 'mines' && threeBV && `${strings.measures.threeBV} ${formats.number(threeBV)}`,
    game.kind === 'mines' && game.rating && strings.againstPar(percentOfPar(game.timeMs, game.rating)),
    game.kind !== 'mines' && game.result === 'won' && game.stars && strings.starsOf(game.stars, MOST_STARS),
    game.kind === 'mines' && !game.grade && game.boardGrade && strings.grades[game.boardGrade],
    game.startedAt && dates.dayAndTime(game.startedAt),
    game.daily && isDate(game.daily)
      ? strings.dailyOf(game.daily)
      : game.origin !== 'played' &&
        (game.origin !== 'imported' || game.kind !== 'mines') &&
        strings.origins[game.origin],
    game.assisted && strings.assisted,
    standing?.afterHelp && strings.afterHelp,
    (isOwnAttempt(game) || game.own) &&
      (standing?.counts === false ? strings.notCounted : (standing ?? game).seen && strings.seen),
  ];
  const result = game.result === 'unfinished' && game.origin !== 'imported' ? '' : strings.results[game.result];
  const time =
    (settings.hideClock || game.kind === 'puzzles') && !standing
      ? ''
      : formats.time(game.timeMs, settings.timePrecision);
  return html`${picture ?? html`<i class="picture"></i>`}
    <span>
      <b>${groupName(game)}</b>
      <span><b class=${game.result}>${result}</b> ${time}</span>
      <small>${details.filter(Boolean).join(' · ')}</small>
    </span>`;
}
