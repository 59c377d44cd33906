import { html, type TemplateResult } from 'lit';
import type { Recap } from '../../../mines/review/recap.js';
import { icon } from '../../../page/icon.js';
import { RESULT } from '../../../page/icons.js';
import type { AnyRecord } from '../../../storage/records.js';
import { formats } from '../../locales/index.js';
import { renderFinale } from '../../widgets/finale.js';
import { describeProgress } from '../../widgets/group-names.js';
import { strings } from './en.js';
import { reviewRoute } from '../../base/navigation.js';
import { settings } from '../../settings/store.js';
import { renderFigures, type Figure } from '../../widgets/figures.js';
import { FORWARD } from '../../ui/icons.js';
import { TIMER } from '../../widgets/icons.js';
import { figureOf, renderMeasures } from '../../widgets/measures.js';
import { renderRecentTimes } from '../../widgets/sparkline.js';
import type { Achievement } from './achievement.js';
import './result.css';

/** A game that has ended. The recap of a mine game comes a moment later. */
export interface Ended {
  record: AnyRecord;
  won: boolean;
  recap?: Recap;
}

export function paceOf({ record, recap }: Ended): Figure[] {
  if (record.kind === 'mines') return [figureOf('speed', recap), figureOf('efficiency', recap)];
  return [[strings.measures.undone, formats.number(record.moves.filter(move => move[1] === 'undo').length)]];
}

const renderPractise = (lesson: string, label: string): TemplateResult =>
  html`<a class="button" href="#/learn/${lesson}">${label}</a>`;

function renderPause({ record, recap }: Ended): TemplateResult {
  const pause = recap?.pauses[0];
  const words = html`<b>${pause ? strings.pausedOn(pause.ms, pause.toFind) : strings.none}</b>
    <small>${strings.longestPause}${pause?.toFind ? icon(FORWARD) : ''}</small>`;
  return html`<div class="pause">
    ${icon(TIMER)}
    ${
      pause?.toFind
        ? html`<a href="#/${reviewRoute(record.id, pause.after)}" title=${strings.showPause}>${words}</a>
            ${renderPractise(pause.toFind, strings.practise)}`
        : html`<span>${words}</span>`
    }
  </div>`;
}

export function renderWin(ended: Ended, achievement: Achievement | undefined): TemplateResult {
  const { record } = ended;
  const { headline = strings.youWon, isRecord, notes = [], wins = [], finale } = achievement ?? {};
  return html`${finale && renderFinale(strings.rules[finale.rules], finale.marks.every(Boolean), describeProgress(finale.marks))}
    <div aria-live="polite">
      <p class="headline ${isRecord ? 'record' : ''}">${isRecord ? icon(RESULT) : ''}${headline}</p>
      ${record.daily || record.timeToBeatMs ? html`<p class="notes">${notes.join(' ')}</p>` : ''}
    </div>
    <div class="score">
      <b>${formats.time(record.elapsedMs, settings.timePrecision)}</b>
      ${record.kind === 'mines' ? renderMeasures(['speed', 'efficiency'], ended.recap) : renderFigures(paceOf(ended))}
    </div>
    ${finale ? '' : achievement ? renderRecentTimes(wins) : html`<div class="sparkline"></div>`}
    ${record.kind === 'mines' ? renderPause(ended) : ''}`;
}

/** The board itself says what caused it. */
export function renderLoss({ recap }: Ended): TemplateResult {
  return html`<div class="shortfall">
    ${renderMeasures(['threeBV', 'speed', 'efficiency'], recap)}
    ${recap?.missed && renderPractise(recap.missed, strings.practiseIt(recap.missed))}
  </div>`;
}
