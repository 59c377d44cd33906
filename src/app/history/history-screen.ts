import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { GameKind } from '../../core/record.js';
import type { RuleName } from '../../pegs/board.js';
import type { Unreadable } from '../../storage/database.js';
import { addGame, deleteGame, readGames, readHistory } from '../../storage/history.js';
import { isUnfinished } from '../../storage/records.js';
import { readSaves } from '../../storage/saves.js';
import { dailyStreak, groupOf, levelProgress, statisticsOf, type Statistics } from '../../storage/statistics.js';
import { summarize, type Summary } from '../../storage/summary.js';
import { describeProgress } from '../pegs/level-map.js';
import { today } from '../play/today.js';
import { screenStrings as strings } from '../screen-strings.js';
import { choiceField } from '../settings/fields.js';
import { settings } from '../settings/store.js';
import { database, writesDone } from '../shell/database.js';
import { LightElement } from '../shell/light-element.js';
import { notify, reportError, reportUnreadable } from '../shell/notices.js';
import { gameScreen, go } from '../shell/routes.js';
import { strings as names } from '../strings.js';
import { groupName, renderGameLine } from './game-line.js';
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

export class HistoryScreen extends LightElement {
  #games?: Summary[];
  #unfinished: Summary[] = [];
  #statistics = new Map<string, Statistics>();
  #unreadable: Unreadable[] = [];
  #checked = new Set<string>();
  #group = '';
  #filter: keyof typeof FILTERS = 'all';
  #shown = PAGE_GAMES;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#load();
  }

  protected override render(): TemplateResult {
    return html`<div class="page">
      <h1>${strings.historyHeading}</h1>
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
      reportError,
    );
  }

  async #load(): Promise<void> {
    try {
      await writesDone();
      const { games, unreadable } = await readHistory(database);
      const saves = await readSaves(database, unreadable);
      this.#games = games;
      this.#unfinished = saves
        .map(save => save.record)
        .filter(isUnfinished)
        .map(summarize);
      this.#statistics = statisticsOf(games);
      if (!this.#statistics.has(this.#group)) this.#group = '';
      this.#checked.clear();
      reportUnreadable((this.#unreadable = unreadable));
    } catch (error) {
      this.#games ??= [];
      reportError(error);
    }
    this.requestUpdate();
  }

  #matching(): Summary[] {
    return (this.#games ?? []).filter(
      game => FILTERS[this.#filter](game) && (!this.#group || groupOf(game) === this.#group),
    );
  }

  #narrow(group: string, filter: string): void {
    this.#group = group;
    this.#filter = filter as keyof typeof FILTERS;
    this.#shown = PAGE_GAMES;
    this.requestUpdate();
  }

  #renderUnfinished(): TemplateResult | undefined {
    if (!this.#unfinished.length) return undefined;
    const resume = async ({ kind, id }: Summary): Promise<void> => {
      if (await (await gameScreen(kind)).keeper.reopen(id)) go(kind);
      else notify({ text: strings.openElsewhere, alert: true });
    };
    return html`<section class="card">
      <h2>${strings.unfinished}</h2>
      <ul class="games">
        ${this.#unfinished.map(
          game =>
            html`<li>
              <div>${renderGameLine(game)}</div>
              <button @click=${() => resume(game)}>${strings.resume}</button>
            </li>`,
        )}
      </ul>
    </section>`;
  }

  #renderGroups(): TemplateResult | undefined {
    if (!this.#statistics.size) return undefined;
    const chosen = this.#statistics.get(this.#group);
    const boards = Object.fromEntries([...this.#statistics].map(([key, { sample }]) => [key, groupName(sample)]));
    const row = ([key, { played, won, best }]: [string, Statistics]): TemplateResult =>
      html`<tr>
        <th scope="row">
          <button class="link" @click=${() => this.#narrow(key, this.#filter)}>${boards[key]}</button>
        </th>
        <td>${strings.number(played)}</td>
        <td>${strings.number(won)}</td>
        <td>${best ? formatTime(best.timeMs, settings.timePrecision) : strings.none}</td>
      </tr>`;
    const { board, played, won, best } = strings.figures;
    return html`<section class="card">
      <h2>${strings.statistics}</h2>
      ${(['mines', 'pegs'] as const).map(kind => this.#renderStreak(kind))}
      ${(['trail', 'tally'] as const).map(rules => this.#renderProgress(rules))}
      ${choiceField(board, this.#group, { '': strings.allBoards, ...boards }, group => this.#narrow(group, this.#filter))}
      ${
        chosen
          ? renderStatistics(chosen)
          : html`<table>
              <tr>
                ${[board, played, won, best].map(name => html`<th scope="col">${name}</th>`)}
              </tr>
              ${[...this.#statistics].map(row)}
            </table>`
      }
    </section>`;
  }

  #renderStreak(kind: GameKind): TemplateResult | undefined {
    const streak = dailyStreak(this.#games!, kind, today());
    return streak ? html`<p>${strings.daily[kind]}: ${strings.dailyStreak(streak)}</p>` : undefined;
  }

  #renderProgress(rules: RuleName): TemplateResult | undefined {
    const levels = levelProgress(this.#statistics, rules);
    return levels.some(Boolean) ? html`<p>${names.rules[rules]}: ${describeProgress(levels)}</p>` : undefined;
  }

  #renderGames(): TemplateResult {
    const games = this.#matching();
    const line = (game: Summary): TemplateResult =>
      html`<li>
        <a href="#/review/${encodeURIComponent(game.id)}">${renderGameLine(game)}</a>
        <button
          class="plain"
          aria-label=${strings.deleteGame(groupName(game), game.startedAt)}
          @click=${() => this.#delete(game).catch(reportError)}
        >
          ×
        </button>
      </li>`;
    const more = (): void => {
      this.#shown += 4 * PAGE_GAMES;
      this.requestUpdate();
    };
    return html`<section class="card">
      <h2>${strings.gamesHeading}</h2>
      ${this.#games!.length ? choiceField(strings.show, this.#filter, strings.filters, filter => this.#narrow(this.#group, filter)) : ''}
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

  async #delete({ id }: Summary): Promise<void> {
    const record = await deleteGame(database, id);
    const undo = (): unknown => addGame(database, record!).then(() => this.#load(), reportError);
    if (record) notify({ text: strings.deleted, action: { label: strings.undo, run: undo } });
    await this.#load();
  }
}

customElements.define('history-screen', HistoryScreen);
