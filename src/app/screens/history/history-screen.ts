import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/clock.js';
import type { GameKind } from '../../../core/record.js';
import type { RuleName } from '../../../pegs/board.js';
import { dailyStreak } from '../../../storage/dailies.js';
import type { Unreadable } from '../../../storage/database.js';
import { readGames } from '../../../storage/history.js';
import { hasSubstance, isUnfinished } from '../../../storage/records.js';
import { standingsOf, type Standing } from '../../../storage/standing.js';
import { groupOf, levelProgress, statisticsOf, type Statistics } from '../../../storage/statistics.js';
import { summarize, type Summary } from '../../../storage/summary.js';
import { database } from '../../data/database.js';
import { listGames, listSaves } from '../../data/library.js';
import { gamesChanged } from '../../data/tabs.js';
import { liveGame } from '../../games/live-games.js';
import { today } from '../../local-time.js';
import { formats, strings } from '../../locales/index.js';
import { calendarRoute, go, reviewRoute } from '../../navigation.js';
import { settings } from '../../settings/store.js';
import { choiceField } from '../../ui/fields.js';
import { LightElement } from '../../ui/light-element.js';
import { describeProgress } from '../../ui/names.js';
import { reportError, reportUnreadable } from '../../ui/notices.js';
import '../../ui/page.css';
import { deleteFinished, deleteUnfinished } from './deletions.js';
import { groupName, renderGameLine } from './game-line.js';
import './history.css';
import { renderStatistics } from './statistics-view.js';

const PAGE_GAMES = 30;

const FILTERS: Record<keyof typeof strings.filters, (game: Summary) => boolean> = {
  all: game => game.origin !== 'practice',
  won: game => game.origin !== 'practice' && game.result === 'won',
  lost: game => game.origin !== 'practice' && game.result === 'lost',
  daily: game => game.origin === 'daily',
  shared: game => game.origin === 'shared',
  imported: game => game.origin === 'imported',
  practice: game => game.origin === 'practice',
};

/** Kept between visits, so that coming back from a review finds the same list. */
const view = { group: '', filter: 'all' as keyof typeof FILTERS };

export class HistoryScreen extends LightElement {
  #games?: Summary[];
  #unfinished: Summary[] = [];
  #standings = new Map<Summary, Standing>();
  #statistics = new Map<string, Statistics>();
  #unreadable: Unreadable[] = [];
  #checked = new Set<string>();
  #shown = PAGE_GAMES;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listenWhileShown(gamesChanged, () => this.#load());
    void this.#load();
  }

  protected override render(): TemplateResult {
    return html`<div class="page">
      <h1>${strings.historyHeading}</h1>
      <a class="button to-calendar" href="#/${calendarRoute('mines')}">${strings.calendar.heading}</a>
      ${this.#games && [this.#renderUnfinished(), this.#renderGroups(), this.#renderGames()]}
    </div>`;
  }

  /** Summaries can outlive a damaged record, so the records of the games on show are looked at too. */
  protected override updated(): void {
    const ids = this.#matching()
      .slice(0, this.#shown)
      .map(game => game.id)
      .filter(id => !this.#checked.has(id));
    if (!ids.length) return;
    for (const id of ids) this.#checked.add(id);
    const known = this.#unreadable.length;
    readGames(database, ids, this.#unreadable).then(
      () => this.#unreadable.length > known && reportUnreadable(this.#unreadable),
      // Storage that cannot be read at all has a warning of its own.
      () => {},
    );
  }

  async #load(): Promise<void> {
    try {
      const unreadableSaves: Unreadable[] = [];
      const [{ games, unreadable }, saves] = await Promise.all([listGames(), listSaves(unreadableSaves)]);
      const ended = new Set(games.map(game => game.id));
      this.#games = games;
      this.#unfinished = saves
        .filter(
          ({ record, abandoned }) =>
            !ended.has(record.id) && isUnfinished(record) && (!abandoned || hasSubstance(record)),
        )
        .map(({ record }) => summarize(record));
      this.#standings = standingsOf(games);
      this.#statistics = statisticsOf(games, this.#standings);
      if (!this.#statistics.has(view.group)) view.group = '';
      this.#checked.clear();
      reportUnreadable((this.#unreadable = [...unreadable, ...unreadableSaves]));
    } catch (error) {
      this.#games ??= [];
      reportError(error);
    }
    this.requestUpdate();
  }

  #matching(): Summary[] {
    return (this.#games ?? []).filter(
      game => FILTERS[view.filter](game) && (!view.group || groupOf(game) === view.group),
    );
  }

  #narrow(group: string, filter: string): void {
    view.group = group;
    view.filter = filter as keyof typeof FILTERS;
    this.#shown = PAGE_GAMES;
    this.requestUpdate();
  }

  #renderUnfinished(): TemplateResult | undefined {
    if (!this.#unfinished.length) return undefined;
    const resume = async ({ kind, id }: Summary): Promise<void> => {
      if (await (await liveGame(kind)).reopen(id)) go(kind);
      else await this.#load();
    };
    return html`<section class="card">
      <h2>${strings.unfinished}</h2>
      <ul class="games">
        ${this.#unfinished.map(
          game =>
            html`<li>
              <div>${renderGameLine(game)}</div>
              <button @click=${() => resume(game)}>${strings.resume}</button>
              ${this.#renderDelete(game, () => deleteUnfinished(game.id))}
            </li>`,
        )}
      </ul>
    </section>`;
  }

  #renderGroups(): TemplateResult | undefined {
    if (!this.#statistics.size) return undefined;
    const chosen = this.#statistics.get(view.group);
    const boards = Object.fromEntries([...this.#statistics].map(([key, { sample }]) => [key, groupName(sample)]));
    const row = ([key, { played, won, best }]: [string, Statistics]): TemplateResult =>
      html`<tr>
        <th scope="row">
          <button class="link" @click=${() => this.#narrow(key, view.filter)}>${boards[key]}</button>
        </th>
        <td>${formats.number(played)}</td>
        <td>${formats.number(won)}</td>
        <td>${best ? formatTime(best.timeMs, settings.timePrecision) : strings.none}</td>
      </tr>`;
    const { board, played, won, best } = strings.figures;
    return html`<section class="card">
      <h2>${strings.statistics}</h2>
      ${(['mines', 'pegs'] as const).map(kind => this.#renderStreak(kind))}
      ${(['trail', 'tally'] as const).map(rules => this.#renderProgress(rules))}
      ${choiceField(board, view.group, { '': strings.allBoards, ...boards }, group => this.#narrow(group, view.filter))}
      ${
        chosen
          ? renderStatistics(chosen)
          : html`<table>
                <tr>
                  ${[board, played, won, best].map(name => html`<th scope="col">${name}</th>`)}
                </tr>
                ${[...this.#statistics].map(row)}
              </table>
              <small>${strings.abandonedGames}</small>`
      }
    </section>`;
  }

  #renderStreak(kind: GameKind): TemplateResult | undefined {
    const streak = dailyStreak(this.#games!, kind, today());
    return streak ? html`<p>${strings.daily[kind]}: ${strings.dailyStreak(streak)}</p>` : undefined;
  }

  #renderProgress(rules: RuleName): TemplateResult | undefined {
    const levels = levelProgress(this.#statistics, rules);
    return levels.some(Boolean) ? html`<p>${strings.rules[rules]}: ${describeProgress(levels)}</p>` : undefined;
  }

  #renderGames(): TemplateResult {
    const games = this.#matching();
    const line = (game: Summary): TemplateResult =>
      html`<li>
        <a href="#/${reviewRoute(game.id)}">${renderGameLine(game, this.#standings.get(game))}</a>
        ${this.#renderDelete(game, () => deleteFinished(game.id))}
      </li>`;
    const more = (): void => {
      this.#shown += 4 * PAGE_GAMES;
      this.requestUpdate();
    };
    return html`<section class="card">
      <h2>${strings.gamesHeading}</h2>
      ${this.#games!.length ? choiceField(strings.show, view.filter, strings.filters, filter => this.#narrow(view.group, filter)) : ''}
      ${
        games.length
          ? html`<ul class="games">
              ${games.slice(0, this.#shown).map(line)}
            </ul>`
          : html`<p>${this.#games!.length ? strings.noMatch : strings.noGames}</p>`
      }
      ${games.length > this.#shown ? html`<button @click=${more}>${strings.showMore}</button>` : ''}
    </section>`;
  }

  #renderDelete(game: Summary, remove: () => Promise<void>): TemplateResult {
    // The second click of a double one would land on the row that has just moved up.
    const onClick = (event: MouseEvent): unknown => event.detail > 1 || remove().then(() => this.#load(), reportError);
    return html`<button
      class="plain"
      aria-label=${strings.deleteGame(groupName(game), game.startedAt)}
      @click=${onClick}
    >
      ×
    </button>`;
  }
}

customElements.define('history-screen', HistoryScreen);
