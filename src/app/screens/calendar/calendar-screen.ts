import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import type { Achievements } from '../../../storage/achievements.js';
import { DAILIES, DAY_MARKS } from '../../../storage/dailies.js';
import type { Pastime } from '../../../storage/kinds.js';
import { dailyStreak, dayWon, marksOfDay } from '../../../storage/ranks.js';
import { isUnfinished } from '../../../storage/records.js';
import { summarize } from '../../../storage/summary.js';
import { keepInAddress } from '../../base/browser-history.js';
import { listSaves } from '../../data/library.js';
import { readProgress } from '../../data/progress.js';
import { gamesChanged } from '../../data/tabs.js';
import { today } from '../../base/local-time.js';
import { dailiesOf } from '../../given/daily-plan.js';
import { dates, strings } from '../../locales/index.js';
import { DAY_SIGNS } from '../../widgets/day-signs.js';
import { calendarRoute, dailyRoute } from '../../base/navigation.js';
import { FORWARD } from '../../ui/icons.js';
import { BACK, STREAK } from '../../widgets/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import '../../widgets/page.css';
import { renderWayOut } from '../../widgets/way-out.js';
import { weekOf } from '../../widgets/week.js';
import './calendar.css';
import { state } from 'lit/decorators/state.js';

/** A link could otherwise ask for a year that has no date. */
const MOST_MONTHS_BACK = 1200;

/** The days of the month that lies `offset` months from that of `date`. */
function monthOf(date: string, offset: number): string[] {
  const [year, month] = date.split('-').map(Number);
  const at = (months: number, day: number): Date => new Date(Date.UTC(year, month - 1 + months, day));
  return Array.from({ length: at(offset + 1, 0).getUTCDate() }, (_, day) =>
    at(offset, day + 1)
      .toISOString()
      .slice(0, 10),
  );
}

/** A month of daily boards, each with how it went. The week starts on Monday, as the boards' rise does. */
export class CalendarScreen extends LightElement {
  @state() private kind: Pastime;
  @state() private monthsBack: number;
  @state() private achievements?: Achievements;
  @state() private tried = new Set<string>();

  constructor(kind: Pastime, monthsBack = 0) {
    super();
    this.kind = kind;
    this.monthsBack = Math.min(monthsBack, MOST_MONTHS_BACK);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const load = (): unknown => this.#load().catch(reportError);
    this.listenWhileShown(gamesChanged, load);
    load();
  }

  protected override render(): TemplateResult {
    const { calendar } = strings;
    const tab = (kind: Pastime): TemplateResult =>
      html`<button aria-pressed=${kind === this.kind} @click=${() => this.#show(kind, this.monthsBack)}>
        ${strings.shortNames[kind]}
      </button>`;
    return html`<div class="page calendar">
      <header>
        <h1>${calendar.heading}</h1>
        ${renderWayOut('home')}
      </header>
      <section class="card">
        <div class="segments">${DAILIES.map(tab)}</div>
        ${this.achievements && this.#renderMonth(this.achievements)}
      </section>
      <section class="card">
        <ul class="legend">
          ${DAY_MARKS.toReversed().map(mark => html`<li><b class=${mark} aria-hidden="true">${icon(DAY_SIGNS[mark])}</b> ${calendar.marks[mark]}</li>`)}
          <li><b class="first later" aria-hidden="true">${icon(DAY_SIGNS.first)}</b> ${calendar.later}</li>
          <li><b class="tried" aria-hidden="true">${icon(STREAK)}</b> ${calendar.kept}</li>
        </ul>
        <small>${calendar.about}</small>
      </section>
    </div>`;
  }

  async #load(): Promise<void> {
    const [{ games, achievements }, saves] = await Promise.all([readProgress(), listSaves()]);
    const begun = saves.flatMap(({ record }) => (record.daily && isUnfinished(record) ? summarize(record) : []));
    const dailies = [...games, ...begun].filter(({ origin }) => origin === 'daily');
    this.achievements = achievements;
    this.tried = new Set(dailies.map(({ kind, daily }) => `${kind} ${daily}`));
  }

  #show(kind: Pastime, monthsBack: number): void {
    [this.kind, this.monthsBack] = [kind, Math.max(0, monthsBack)];
    // So that Back from a day returns to this month.
    keepInAddress(`#/${calendarRoute(kind, this.monthsBack)}`);
  }

  #renderMonth(achievements: Achievements): TemplateResult {
    const { calendar } = strings;
    const days = monthOf(today(), -this.monthsBack);
    const streak = dailyStreak(achievements, today());
    const turn = (by: number) => () => this.#show(this.kind, this.monthsBack + by);
    const blanks = weekOf(days[0]).indexOf(days[0]);
    return html`<div class="month">
        <button class="plain" data-repeats aria-label=${calendar.earlier} @click=${turn(1)}>${icon(BACK)}</button>
        <h2 aria-live="polite">${dates.month(days[0])}</h2>
        <button
          class="plain"
          data-repeats
          aria-label=${calendar.next}
          aria-disabled=${!this.monthsBack}
          @click=${turn(-1)}
        >
          ${icon(FORWARD)}
        </button>
      </div>
      <div class="days">
        ${weekOf(days[0]).map(date => html`<small aria-hidden="true">${dates.weekday(date)}</small>`)}
        ${Array.from({ length: blanks }, () => html`<span></span>`)} ${days.map(date => this.#renderDay(date))}
      </div>
      <p>${streak ? strings.dailyStreak(streak) : calendar.noStreak}</p>`;
  }

  #renderDay(date: string): TemplateResult {
    const { calendar } = strings;
    const day = Number(date.slice(8));
    if (date > today() || !dailiesOf(date).includes(this.kind)) return html`<span aria-hidden="true">${day}</span>`;
    const won = dayWon(this.achievements!, this.kind, date);
    const mark = won?.mark ?? (this.tried.has(`${this.kind} ${date}`) ? 'tried' : undefined);
    const later = won && !won.onTheDay;
    const isKept = !won?.onTheDay && marksOfDay(this.achievements!, date).length > 0;
    const state = mark ? calendar.marks[mark] : date === today() ? calendar.toPlay : calendar.missed;
    return html`<a
      href="#/${dailyRoute(this.kind, date)}"
      class="${mark ?? ''} ${later ? 'later' : ''}"
      aria-current=${date === today() ? 'date' : nothing}
    >
      <span class="unseen">${calendar.day(date, state, later ? calendar.later : '', isKept ? calendar.kept : '')}</span>
      <span aria-hidden="true">${day}<b>${mark ? icon(DAY_SIGNS[mark]) : isKept ? icon(STREAK) : ''}</b></span>
    </a>`;
  }
}

customElements.define('calendar-screen', CalendarScreen);
