import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { GameKind } from '../../core/record.js';
import type { RuleName } from '../../pegs/board.js';
import type { Unreadable } from '../../storage/database.js';
import { readGames, readHistory } from '../../storage/history.js';
import { isUnfinished } from '../../storage/records.js';
import { readSaves, type Save } from '../../storage/saves.js';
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
import { deleteFinished, deleteUnfinished } from './deletions.js';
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

/** Kept between visits, so that coming back from a review finds the same list. */
const view = { group: '', filter: 'all' as keyof typeof FILTERS };

export class HistoryScreen extends LightElement {
  #games?: Summary[];
  #unfinished: { save: Save; game: Summary }[] = [];
  #statistics = new Map<string, Statistics>();
  #unreadable: Unreadable[] = [];
  #checked = new Set<string>();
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
        .filter(save => isUnfinished(save.record))
        .map(save => ({ save, game: summarize(save.record) }));
      this.#statistics = statisticsOf(games);
      if (!this.#statistics.has(view.group)) view.group = '';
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
      if (await (await gameScreen(kind)).keeper.reopen(id)) go(kind);
      else notify({ text: strings.openElsewhere, alert: true });
    };
    return html`<section class="card">
      <h2>${strings.unfinished}</h2>
      <ul class="games">
        ${this.#unfinished.map(
          ({ save, game }) =>
            html`<li>
              <div>${renderGameLine(game)}</div>
              <button @click=${() => resume(game)}>${strings.resume}</button>
              ${this.#renderDelete(game, () => deleteUnfinished(save))}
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
        <td>${strings.number(played)}</td>
        <td>${strings.number(won)}</td>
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
