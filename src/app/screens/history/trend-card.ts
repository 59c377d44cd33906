import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { costsOf, isPattern } from '../../../mines/review/costs.js';
import { RATES } from '../../../mines/review/rates.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { joined } from '../../../page/language.js';
import { readGames } from '../../../storage/history.js';
import { median, type Statistics } from '../../../storage/statistics.js';
import type { Summary } from '../../../storage/summary.js';
import { SolverClient } from '../../../worker/client.js';
import { database } from '../../data/database.js';
import { formats, strings } from '../../locales/index.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import { renderSpread, renderTrend, TRENDS, type Trend } from '../../widgets/charts.js';
import { renderFigures } from '../../widgets/figures.js';
import { groupName } from '../../widgets/group-names.js';
import { pacedOf, PaceKeeper } from './pace-keeper.js';
import { renderRacingBests } from './racing-bests.js';
import { renderMeasuring, timeText } from './statistics-view.js';

/** So many of the latest games say which pattern costs the most. */
const RECENT_GAMES = 20;

/** How the player is doing on one kind of board: its figures, today's games, a trend, and the pattern that costs most. */
class TrendCard extends LightElement {
  @property() statistics!: Statistics;
  /** The games that count on this board, newest first. */
  @property() games!: Summary[];
  /** With the spread of times, and what counts. */
  @property() inFull = false;
  @state() private trend: Trend = 'time';
  @state() private showsRacingBests = false;
  #paces = new PaceKeeper(() => this.requestUpdate());
  #solver = new SolverClient();
  #costliest = new Task(this, {
    args: () => [
      JSON.stringify(
        this.games
          .filter(game => game.kind === 'mines' && !game.assisted)
          .slice(0, RECENT_GAMES)
          .map(game => game.id),
      ),
    ],
    task: async ([ids]) => {
      const records = [...(await readGames(database, JSON.parse(ids), [])).values()] as MineRecord[];
      const pauses = records.length && this.isConnected ? await this.#solver.run('pauses', records) : [];
      if (!this.#solver.busy) this.#solver.close();
      const cost = costsOf(pauses ?? []).find(({ toFind }) => isPattern(toFind));
      return cost && { ...cost, games: records.length };
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated && !this.#costliest.value) void this.#costliest.run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#paces.stop();
    this.#solver.close();
  }

  protected override willUpdate(): void {
    if (this.statistics.sample.kind !== 'mines') this.trend = 'time';
    if (this.isConnected && (this.trend !== 'time' || this.showsRacingBests))
      this.#paces.measure(this.statistics.timed).catch(reportError);
  }

  protected override render(): TemplateResult {
    const [{ sample, played, won, best, medianMs, timed }, { figures }] = [this.statistics, strings];
    const isMines = sample.kind === 'mines';
    const valueOf = (game: Summary): number | undefined =>
      this.trend === 'time' ? game.timeMs : pacedOf(game) && RATES[this.trend](pacedOf(game)!);
    const wins = timed.flatMap(game =>
      valueOf(game) === undefined ? [] : { startedAt: game.startedAt, value: valueOf(game)! },
    );
    const renderChoice = (trend: Trend): TemplateResult =>
      html`<button aria-pressed=${trend === this.trend} @click=${() => (this.trend = trend)}>
        ${strings.measures[trend]}
      </button>`;
    return html`<section class="card">
      <h2>${strings.trendHeading} <small>${groupName(sample)}</small></h2>
      ${renderFigures([
        [figures.best, timeText(best?.timeMs, sample.own)],
        [figures.median, timeText(medianMs, sample.own)],
        [figures.winRate, formats.percent(won / played)],
      ])}
      ${this.#renderToday()}
      ${isMines && timed.length > 1 ? html`<div class="buttons">${TRENDS.map(renderChoice)}</div>` : ''}
      ${wins.length > 1 ? renderTrend(wins, this.trend) : ''} ${renderMeasuring(this.#paces)}
      ${this.inFull && timed.length > 1 ? renderSpread(timed) : ''} ${this.#renderCostliest()}
      ${this.inFull ? html`<small>${strings.whatCounts}</small>` : ''}
      ${isMines && timed.length ? this.#renderRacingBests() : ''}
    </section>`;
  }

  #renderToday(): unknown {
    const midnight = new Date().setHours(0, 0, 0, 0);
    // A replay with no date has that of its import.
    const isToday = ({ startedAt, endedAt, own }: Summary): boolean =>
      startedAt >= midnight && !(own && startedAt === endedAt);
    const [games, times] = [this.games.filter(isToday), this.statistics.timed.filter(isToday).map(game => game.timeMs)];
    const line = joined(
      strings.across.today(games.length, games.filter(game => game.result === 'won').length),
      times.length > 1 && strings.across.times(timeText(Math.min(...times)), timeText(median(times))),
    );
    return games.length ? html`<p>${line}</p>` : '';
  }

  #renderCostliest(): unknown {
    const cost = this.#costliest.value;
    return (
      cost &&
      html`<p>
          ${strings.across.costliest(strings.pausedOn(Math.round(cost.lostMs / cost.games / 10) * 10, cost.toFind), cost.games)}
        </p>
        <a class="button" href="#/learn/timed/${cost.toFind!}">${strings.timed.drill}</a>`
    );
  }

  #renderRacingBests(): TemplateResult {
    return html`<details
      .open=${this.showsRacingBests}
      @toggle=${({ target }: Event) => (this.showsRacingBests = (target as HTMLDetailsElement).open)}
    >
      <summary>${strings.racingBests}</summary>
      ${this.showsRacingBests ? renderRacingBests(this.statistics) : ''}
    </details>`;
  }
}

customElements.define('trend-card', TrendCard);
