import { html, type TemplateResult } from 'lit';
import { GRADES } from '../../../mines/rules/grades.js';
import { MOST_STARS } from '../../../mines/rules/puzzle-choice.js';
import { icon } from '../../../page/icon.js';
import { joined } from '../../../page/language.js';
import { addDays, winsTheDay, type DayMark } from '../../../storage/dailies.js';
import { ratedWinOf, ratedWinsIn } from '../../../storage/form.js';
import { pastimeOf, type Pastime } from '../../../storage/kinds.js';
import { dayWon, marksOfDay } from '../../../storage/ranks.js';
import type { AnyRecord } from '../../../storage/records.js';
import type { Summary } from '../../../storage/summary.js';
import { dailyRoute } from '../../base/navigation.js';
import type { Progress } from '../../data/progress.js';
import { dailiesOf, dailyPlan, type DailyPlan } from '../../given/daily-plan.js';
import { today } from '../../base/local-time.js';
import { dates, strings } from '../../locales/index.js';
import { sizeName } from '../../widgets/group-names.js';
import { chapterPicture } from '../../widgets/pictures.js';
import { renderStars } from '../../widgets/stars.js';
import { whenTomorrowsCome } from '../result/next-daily.js';
import { CHECK } from '../../widgets/icons.js';
import { sampleOf } from '../../widgets/samples.js';
import { renderWeek, weekOf } from '../../widgets/week.js';

/** What a day's board is like. */
function describeBoard(kind: Pastime, { mines, puzzles, pegs }: DailyPlan): unknown {
  if (kind !== 'mines') return kind === 'pegs' ? strings.rules[pegs.rules] : strings.chapters[puzzles!.neighbourhood];
  if (!mines.grade) return sizeName(mines);
  const pips = GRADES.map((_, index) => html`<i class=${index <= GRADES.indexOf(mines.grade!) ? 'full' : ''}></i>`);
  return html`${strings.grades[mines.grade]} <span class="pips">${pips}</span>`;
}

/** A daily that was won on another device has only its mark. */
function describeWin(kind: Pastime, mark: DayMark, win: Summary | undefined): unknown {
  const byMark = kind !== 'mines' && mark === 'clean' && MOST_STARS;
  const [stars, percent] = [byMark || (win && win.kind !== 'mines' && win.stars), win && ratedWinOf(win)?.[1]];
  if (stars) return html`${renderStars(stars)}<span class="unseen">${strings.starsOf(stars, MOST_STARS)}</span>`;
  return html`${icon(CHECK)}${percent ? strings.againstPar(percent) : strings.results.won}`;
}

/** How the player has got on with today's board, or else what it is. */
function describe(kind: Pastime, { games, achievements }: Progress, begun: AnyRecord[]): unknown {
  const attempts = games.filter(game => game.kind === kind && game.daily === today());
  const won = dayWon(achievements, kind, today());
  if (won) return describeWin(kind, won.mark, attempts.findLast(winsTheDay));
  if (begun.some(record => pastimeOf(record) === kind && record.daily === today())) return strings.inProgress;
  return attempts.length ? strings.tryAgain : describeBoard(kind, dailyPlan(today()));
}

function pictureFor(kind: Pastime): TemplateResult {
  const { puzzles, pegs } = dailyPlan(today());
  return kind === 'puzzles' ? chapterPicture(puzzles!.neighbourhood) : sampleOf(kind === 'pegs' ? pegs.rules : kind);
}

/** The week that has ended, if any of its days was won. */
function describeLastWeek({ achievements, games, standings }: Progress): string {
  const week = weekOf(addDays(today(), -7));
  const marks = week.map(date => marksOfDay(achievements, date));
  const [days, all] = [marks.filter(each => each.length).length, marks.flat()];
  const timed = games.filter(game => week.includes(game.daily!) && standings.get(game)!.timed);
  const best = Math.min(...ratedWinsIn(timed).map(([, percent]) => percent));
  const summary = strings.lastWeek(days, all.length, all.filter(mark => mark === 'clean').length);
  return days ? joined(summary, best < Infinity && strings.bestOfWeek(strings.againstPar(best))) : '';
}

export function renderToday(progress: Progress, begun: AnyRecord[]): TemplateResult {
  const kinds = dailiesOf(today());
  const tile = (kind: Pastime): TemplateResult =>
    html`<a class="button tile" href="#/${dailyRoute(kind)}" title=${strings.daily[kind]}>
      ${pictureFor(kind)}<span>${strings.shortNames[kind]} <small>${describe(kind, progress, begun)}</small></span>
    </a>`;
  const isDone = kinds.every(kind => dayWon(progress.achievements, kind, today()));
  const lines = [isDone && whenTomorrowsCome(), describeLastWeek(progress)].filter(Boolean);
  return html`<section class="card today">
    ${renderWeek(progress.achievements, html`<h2><small>${dates.dayName(today())}</small> ${strings.today}</h2>`)}
    <div class="tiles">${kinds.map(tile)}</div>
    ${lines.map(line => html`<p>${line}</p>`)}
  </section>`;
}
