import { html, nothing, type TemplateResult } from 'lit';
import type { GameKind } from '../../../core/record.js';
import { dailyStreak, DAY_MARKS, dayResults, type DayMark, type DayResult } from '../../../storage/dailies.js';
import { isUnfinished } from '../../../storage/records.js';
import { standingsOf } from '../../../storage/standing.js';
import { summarize, type Summary } from '../../../storage/summary.js';
import { listGames, listSaves } from '../../data/library.js';
import { gamesChanged } from '../../data/tabs.js';
import { today } from '../../local-time.js';
import { strings } from '../../locales/index.js';
import { calendarRoute, dailyRoute } from '../../navigation.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import '../../ui/page.css';
import './calendar.css';

const SIGNS: Record<DayMark, string> = { tried: '–', helped: '(✓)', won: '✓', perfect: '★' };
/** Any week, from its Monday on, for the names of the days. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map(day => `2024-01-0${day}`);

/** The dates of the month that lies `offset` months from that of `date`. */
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
  #kind: GameKind;
  #monthsBack = 0;
  #games?: Summary[];
  #days = new Map<GameKind, Map<string, DayResult>>();

  constructor(kind: GameKind) {
    super();
    this.#kind = kind;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const load = (): unknown => this.#load().catch(reportError);
    this.listenWhileShown(gamesChanged, load);
    load();
  }

  protected override render(): TemplateResult {
    const { calendar } = strings;
    const tab = (kind: GameKind): TemplateResult =>
      html`<button aria-pressed=${kind === this.#kind} @click=${() => this.#show(kind, this.#monthsBack)}>
        ${strings.tabs[kind]}
      </button>`;
    return html`<div class="page calendar">
      <h1>${calendar.heading}</h1>
      <section class="card">
        <div class="games-tabs">${tab('mines')}${tab('pegs')}</div>
        ${this.#games && this.#renderMonth(this.#games)}
      </section>
      <section class="card">
        <ul class="legend">
          ${DAY_MARKS.toReversed().map(mark => html`<li><b class=${mark} aria-hidden="true">${SIGNS[mark]}</b> ${calendar.marks[mark]}</li>`)}
          <li><b class="won later" aria-hidden="true">${SIGNS.won}</b> ${calendar.later}</li>
        </ul>
        <small>${calendar.about}</small>
      </section>
    </div>`;
  }

  async #load(): Promise<void> {
    const [{ games }, saves] = await Promise.all([listGames(), listSaves()]);
    const begun = saves
      .filter(({ record }) => record.daily && isUnfinished(record))
      .map(({ record }) => summarize(record));
    const standings = standingsOf(games);
    this.#games = games;
    for (const kind of ['mines', 'pegs'] as const)
      this.#days.set(kind, dayResults([...games, ...begun], kind, standings));
    this.requestUpdate();
  }

  #show(kind: GameKind, monthsBack: number): void {
    [this.#kind, this.#monthsBack] = [kind, Math.max(0, monthsBack)];
    // So that Back from a day returns to this game's calendar.
    history.replaceState(null, '', `#/${calendarRoute(kind)}`);
    this.requestUpdate();
  }

  #renderMonth(games: Summary[]): TemplateResult {
    const { calendar } = strings;
    const dates = monthOf(today(), -this.#monthsBack);
    const streak = dailyStreak(games, this.#kind, today());
    const turn = (by: number) => () => this.#show(this.#kind, this.#monthsBack + by);
    const blanks = (new Date(dates[0]).getUTCDay() + 6) % 7;
    return html`<div class="month">
        <button class="plain" aria-label=${calendar.earlier} @click=${turn(1)}>‹</button>
        <h2 aria-live="polite">${calendar.month(dates[0])}</h2>
        <button class="plain" aria-label=${calendar.next} aria-disabled=${!this.#monthsBack} @click=${turn(-1)}>
          ›
        </button>
      </div>
      <div class="days">
        ${A_WEEK.map(date => html`<small aria-hidden="true">${calendar.weekday(date)}</small>`)}
        ${Array.from({ length: blanks }, () => html`<span></span>`)} ${dates.map(date => this.#renderDay(date))}
      </div>
      <p>${streak ? strings.dailyStreak(streak) : calendar.noStreak}</p>`;
  }

  #renderDay(date: string): TemplateResult {
    const { calendar } = strings;
    const day = Number(date.slice(8));
    if (date > today()) return html`<span aria-hidden="true">${day}</span>`;
    const { mark, onTheDay } = this.#days.get(this.#kind)!.get(date) ?? {};
    const later = mark && mark !== 'tried' && !onTheDay;
    const state = mark ? calendar.marks[mark] : date === today() ? calendar.toPlay : calendar.missed;
    return html`<a
      href="#/${dailyRoute(this.#kind, date)}"
      class="${mark ?? ''} ${later ? 'later' : ''}"
      aria-current=${date === today() ? 'date' : nothing}
    >
      <span class="unseen">${calendar.day(date, state, later ? calendar.later : '')}</span>
      <span aria-hidden="true">${day}<b>${mark && SIGNS[mark]}</b></span>
    </a>`;
  }
}

customElements.define('calendar-screen', CalendarScreen);
