import { html, type TemplateResult } from 'lit';
import type { GameKind } from '../../core/record.js';
import { icon } from '../../page/icon.js';
import type { Achievements } from '../../storage/achievements.js';
import { dailyStreak, dayWon } from '../../storage/ranks.js';
import { today } from '../base/local-time.js';
import { dates } from '../locales/index.js';
import { strings } from './en.js';
import { calendarRoute } from '../base/navigation.js';
import { CHECK, STREAK } from './icons.js';
import './week.css';

const DAY_MS = 86_400_000;

/** The dates of a date's week, which starts on Monday. */
export function weekOf(date: string): string[] {
  const monday = Date.parse(date) - ((new Date(date).getUTCDay() + 6) % 7) * DAY_MS;
  return Array.from({ length: 7 }, (_, day) => new Date(monday + day * DAY_MS).toISOString().slice(0, 10));
}

/** Each game has a streak of its own. This shows the longer, beside `heading`, and that game's week as a link to its calendar. */
export function renderWeek(achievements: Achievements, heading: TemplateResult): TemplateResult {
  const [mines, pegs] = (['mines', 'pegs'] as const).map(kind => dailyStreak(achievements, kind, today()));
  const [kind, streak]: [GameKind, number] = pegs > mines ? ['pegs', pegs] : ['mines', mines];
  const days = weekOf(today());
  const won = new Set(days.filter(date => dayWon(achievements, kind, date)?.onTheDay));
  const day = (date: string): TemplateResult =>
    html`<span class="${won.has(date) ? 'done' : ''} ${date === today() ? 'now' : ''}" aria-hidden="true">
      ${dates.initial(date)}<b>${won.has(date) ? icon(CHECK) : Number(date.slice(8))}</b>
    </span>`;
  return html`<header class="week-head">
      ${heading} ${streak ? html`<b class="streak">${icon(STREAK)}${strings.days(streak)}</b>` : ''}
    </header>
    <a class="week" href="#/${calendarRoute(kind)}" title=${strings.calendar.heading}>
      <span class="unseen">${strings.calendar.week(won.size)}</span>
      ${days.map(day)}
    </a>`;
}
