import { html, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import type { Achievements } from '../../storage/achievements.js';
import { addDays, DAY_MARKS } from '../../storage/dailies.js';
import { dailyStreak, marksOfDay } from '../../storage/ranks.js';
import { today } from '../base/local-time.js';
import { dates, strings } from '../locales/index.js';
import { DAY_SIGNS } from './day-signs.js';
import { calendarRoute } from '../base/navigation.js';
import { STREAK } from './icons.js';
import './week.css';

/** The dates of a date's week, which starts on Monday. */
export function weekOf(date: string): string[] {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, day) => addDays(date, day - sinceMonday));
}

export function renderStreak(achievements: Achievements): TemplateResult | undefined {
  const days = dailyStreak(achievements, today());
  if (!days) return undefined;
  return html`<b class="streak">
    ${icon(STREAK)}<span aria-hidden="true">${strings.days(days)}</span>
    <span class="unseen">${strings.dailyStreak(days)}</span>
  </b>`;
}

/** The streak beside `heading`, and the week as a link to the calendar. A day has the best mark of its dailies. */
export function renderWeek(achievements: Achievements, heading: TemplateResult): TemplateResult {
  const days = weekOf(today());
  const marks = days.map(date => DAY_MARKS.findLast(mark => marksOfDay(achievements, date).includes(mark)));
  const day = (date: string, index: number): TemplateResult => {
    const mark = marks[index];
    return html`<span class="${mark ? `done ${mark}` : ''} ${date === today() ? 'now' : ''}" aria-hidden="true">
      ${dates.initial(date)}<b>${mark ? icon(DAY_SIGNS[mark]) : Number(date.slice(8))}</b>
    </span>`;
  };
  return html`<header class="week-head">${heading} ${renderStreak(achievements)}</header>
    <a class="week" href="#/${calendarRoute('mines')}" title=${strings.calendar.heading}>
      <span class="unseen">${strings.calendar.week(marks.filter(Boolean).length)}</span>
      ${days.map(day)}
    </a>`;
}
