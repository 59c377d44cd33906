import { html, type TemplateResult } from 'lit';
import { groupOf } from '../../../storage/statistics.js';
import { summarize, type Summary } from '../../../storage/summary.js';
import type { Progress } from '../../data/progress.js';
import { localDate, today } from '../../base/local-time.js';
import { dates, formats, strings } from '../../locales/index.js';
import { settings } from '../../settings/store.js';
import { renderForm } from '../../widgets/form.js';
import { groupName } from '../../widgets/group-names.js';
import { renderFigures } from '../../widgets/figures.js';
import '../../widgets/page.css';
import { renderRecentTimes } from '../../widgets/sparkline.js';
import { renderWeek } from '../../widgets/week.js';
import './aside.css';
import { paceOf, type Ended } from './result-view.js';

const BESTS_SHOWN = 5;

function renderLastGame(last: Ended, { statistics }: Progress): TemplateResult {
  const game = summarize(last.record, last.won ? 'won' : 'lost');
  return html`<section class="card">
    <h2>${strings.lastGame} <small>${groupName(game)}</small></h2>
    ${renderFigures([[strings.results[game.result], formats.time(game.timeMs, 1)], ...(settings.racing ? paceOf(last) : [])])}
    ${renderRecentTimes(statistics.get(groupOf(game))?.timed ?? [])}
  </section>`;
}

function renderBests(game: Summary, { statistics }: Progress): TemplateResult {
  const bests = (statistics.get(groupOf(game))?.timed ?? [])
    .toSorted((a, b) => a.timeMs - b.timeMs)
    .slice(0, BESTS_SHOWN);
  const line = ({ timeMs, startedAt }: Summary): TemplateResult =>
    html`<li><b>${formats.time(timeMs, 1)}</b> <small>${dates.shortDate(localDate(startedAt), today())}</small></li>`;
  return html`<section class="card">
    <h2>${strings.bestTimes} <small>${groupName(game)}</small></h2>
    ${
      bests.length
        ? html`<ol class="best-times">
            ${bests.map(line)}
          </ol>`
        : html`<small>${strings.noBest}</small>`
    }
  </section>`;
}

/** The cards beside the board on a wide screen. `game` is the one on the board. */
export const renderAside = (progress: Progress, game: Summary, last: Ended | undefined): TemplateResult =>
  html`${last && renderLastGame(last, progress)} ${game.origin === 'daily' ? '' : renderBests(game, progress)}
    ${game.kind === 'mines' && progress.wins.length ? renderForm(progress) : ''}
    <section class="card">${renderWeek(progress.achievements, html`<h2>${strings.today}</h2>`)}</section>`;
