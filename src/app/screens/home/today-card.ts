import { html, type TemplateResult } from 'lit';
import type { GameKind } from '../../../core/record.js';
import { GRADES } from '../../../mines/rules/grades.js';
import { icon } from '../../../page/icon.js';
import { winsTheDay } from '../../../storage/dailies.js';
import { dayWon } from '../../../storage/ranks.js';
import type { AnyRecord } from '../../../storage/records.js';
import type { Summary } from '../../../storage/summary.js';
import type { Progress } from '../../data/progress.js';
import { dailyPlan } from '../../given/daily-plan.js';
import { today } from '../../base/local-time.js';
import { dates, formats } from '../../locales/index.js';
import { sizeName } from '../../widgets/group-names.js';
import { strings } from './en.js';
import { CHECK } from '../../widgets/icons.js';
import { sampleOf } from '../../widgets/samples.js';
import { renderWeek } from '../../widgets/week.js';

/** What today's board is, or how the player has got on with it. */
function describe(kind: GameKind, { games, achievements }: Progress, begun: AnyRecord[]): unknown {
  const isToday = (game: Summary | AnyRecord): boolean => game.kind === kind && game.daily === today();
  const win = games.findLast(game => isToday(game) && winsTheDay(game));
  if (win) return html`${icon(CHECK)}<span class="unseen">${strings.results.won}</span> ${formats.time(win.timeMs)}`;
  if (dayWon(achievements, kind, today())) return html`${icon(CHECK)}${strings.results.won}`;
  if (begun.some(isToday)) return strings.inProgress;
  if (games.some(isToday)) return strings.tryAgain;
  const { mines, pegs } = dailyPlan(today());
  if (kind === 'pegs') return strings.difficulties[pegs.level];
  if (!mines.grade) return sizeName(mines);
  const pips = GRADES.map((_, index) => html`<i class=${index <= GRADES.indexOf(mines.grade!) ? 'full' : ''}></i>`);
  return html`${strings.grades[mines.grade]} <span class="pips">${pips}</span>`;
}

export function renderToday(progress: Progress, begun: AnyRecord[]): TemplateResult {
  const tile = (kind: GameKind, route: string, picture: TemplateResult): TemplateResult =>
    html`<a class="button tile" href="#/${route}" title=${strings.daily[kind]}>
      ${picture}<span>${strings.shortNames[kind]} <small>${describe(kind, progress, begun)}</small></span>
    </a>`;
  return html`<section class="card today">
    ${renderWeek(progress.achievements, html`<h2><small>${dates.dayName(today())}</small> ${strings.today}</h2>`)}
    <div class="tiles">
      ${tile('mines', 'daily', sampleOf('mines'))}
      ${tile('pegs', 'daily/pegs', sampleOf(dailyPlan(today()).pegs.rules))}
    </div>
  </section>`;
}
