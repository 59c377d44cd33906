import { html, type TemplateResult } from 'lit';
import type { Recap } from '../../../mines/review/recap.js';
import { icon } from '../../../page/icon.js';
import { RESULT } from '../../../page/icons.js';
import { percentOfPar } from '../../../storage/form.js';
import type { AnyRecord } from '../../../storage/records.js';
import { mistakesInPegs, starsOfPegs, type Summary } from '../../../storage/summary.js';
import type { Progress } from '../../data/progress.js';
import { rivalOf } from '../../given/rival.js';
import { formats, strings } from '../../locales/index.js';
import { answer } from '../../share/share.js';
import { reportError } from '../../ui/notices.js';
import { renderFinale } from '../../widgets/finale.js';
import { describeProgress } from '../../widgets/group-names.js';
import { renderRecentTimes } from '../../widgets/sparkline.js';
import { describeCleanness, describeRace, leadOver } from '../../widgets/verdicts.js';
import { reviewRoute } from '../../base/navigation.js';
import { settings } from '../../settings/store.js';
import { renderFigures, type Figure } from '../../widgets/figures.js';
import { FORWARD } from '../../ui/icons.js';
import { TIMER } from '../../widgets/icons.js';
import { figureOf, renderMeasures } from '../../widgets/measures.js';
import { achievementOf } from './achievement.js';
import { renderStreakWon, renderTomorrow } from './next-daily.js';
import { renderParScale } from './par-scale.js';
import './result.css';
import { renderStarsWon } from './stars-view.js';
import { isPattern } from '../../../mines/review/costs.js';

/** A game that has ended. The recap of a mine game comes a moment later. */
export interface Ended {
  record: AnyRecord;
  won: boolean;
  recap?: Recap;
}

export function paceOf({ record, recap }: Omit<Ended, 'won'>): Figure[] {
  if (record.kind === 'mines') return [figureOf('speed', recap), figureOf('efficiency', recap)];
  return [[strings.measures.undone, formats.number(record.moves.filter(move => move[1] === 'undo').length)]];
}

function renderPause({ record, recap }: Ended): TemplateResult {
  const pause = recap?.pauses[0];
  const words = html`<b>${pause ? strings.pausedOn(pause.ms, pause.toFind) : strings.none}</b>
    <small>${strings.longestPause}${pause?.toFind ? icon(FORWARD) : ''}</small>`;
  return html`<div class="pause">
    ${icon(TIMER)}
    ${
      pause?.toFind
        ? html`<a href="#/${reviewRoute(record.id)}?pause=${pause.after}" title=${strings.showPause}>${words}</a>
            ${isPattern(pause.toFind) ? html`<a class="button" href="#/learn/timed/${pause.toFind}">${strings.practise}</a>` : ''}`
        : html`<span>${words}</span>`
    }
  </div>`;
}

/** A game as the history has it, once it does. */
export interface Known {
  game: Summary;
  progress: Progress;
}

function renderRace({ record }: Ended, known: Known | undefined): TemplateResult | undefined {
  const { timeToBeatMs } = record;
  if (!timeToBeatMs) return undefined;
  const standing = known?.progress.standings.get(known.game);
  return html`<div class="race-result">
    <p>${standing && describeRace(rivalOf(record).name, leadOver(timeToBeatMs, known!.game, standing))}</p>
    <button @click=${() => answer(record).catch(reportError)}>${strings.race.sendBack}</button>
  </div>`;
}

/** It holds its place until the history has been read. */
const renderNote = ({ note = '', isRecord = false } = {}): TemplateResult =>
  html`<p class="notes ${isRecord ? 'record' : ''}" aria-live="polite">${isRecord ? icon(RESULT) : ''}${note}</p>`;

const renderTime = ({ elapsedMs }: AnyRecord): TemplateResult =>
  html`<b>${formats.time(elapsedMs, settings.timePrecision)}</b>`;

function renderMineWin(ended: Ended, known: Known | undefined): TemplateResult {
  const { record, recap } = ended;
  // Practice begins part of the way through.
  const rating = record.origin === 'practice' ? undefined : recap?.rating;
  const percent = rating && percentOfPar(recap!.timeMs, rating);
  const [achievement, achievements] = [
    known && achievementOf(known.game, known.progress),
    known?.progress.achievements,
  ];
  const recentTimes = settings.racing && achievement && renderRecentTimes(achievement.wins);
  // Beside a race's verdict there is room only for a record, or for why the win does not count.
  const hasNote =
    !record.timeToBeatMs || achievement?.isRecord || known?.progress.standings.get(known.game)?.timed === false;
  return html`<p
      class="headline ${percent && percent < 100 && !record.assisted && !record.seen ? 'record' : ''}"
      aria-live="polite"
    >
      ${percent ? strings.againstPar(percent) : strings.youWon}
    </p>
    <div class="score">
      ${renderTime(record)}
      <span>
        ${renderStreakWon(record, known?.progress)}
        <small>${describeCleanness(record.assisted, rating)}</small>
      </span>
    </div>
    ${record.origin === 'practice' ? '' : recentTimes || renderParScale(record, rating)}
    ${hasNote ? renderNote(achievement) : ''} ${renderTomorrow(record, achievements)}
    ${settings.racing ? [renderRacersFigures(ended), renderPause(ended)] : ''}`;
}

function renderPegWin({ record }: Ended, known: Known | undefined): TemplateResult {
  if (record.kind === 'pegs' && record.daily)
    return renderStarsWon(record, [starsOfPegs(record), mistakesInPegs(record)], known?.progress);
  const achievement = known && achievementOf(known.game, known.progress);
  const finale = achievement?.finale;
  return html`${finale && renderFinale(strings.rules[finale.rules], finale.marks.every(Boolean), describeProgress(finale.marks))}
    <p class="headline">${strings.youWon}</p>
    <div class="score">${renderTime(record)} ${renderFigures(paceOf({ record }))}</div>
    ${renderNote(achievement)}`;
}

const renderRacersFigures = ({ recap }: Ended): TemplateResult =>
  html`<div class="racers-figures">${renderMeasures(['threeBV', 'speed', 'efficiency'], recap)}</div>`;

/** Of a loss, the board itself says what caused it. */
export function renderResult(ended: Ended, known: Known | undefined): TemplateResult {
  const win = ended.record.kind === 'mines' ? renderMineWin : renderPegWin;
  return html`${ended.won ? win(ended, known) : settings.racing ? renderRacersFigures(ended) : ''}
  ${renderRace(ended, known)}`;
}
