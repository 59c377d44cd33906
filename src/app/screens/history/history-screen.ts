import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import type { Unreadable } from '../../../storage/database.js';
import { readGames } from '../../../storage/history.js';
import { hasSubstance, isUnfinished } from '../../../storage/records.js';
import { groupOf, keepsTimes, type Statistics } from '../../../storage/statistics.js';
import { isReplay, summarize, type Summary } from '../../../storage/summary.js';
import { database } from '../../data/database.js';
import { listSaves } from '../../data/library.js';
import { briefly } from '../../data/patience.js';
import { NO_PROGRESS, readProgress, type Progress } from '../../data/progress.js';
import { announceHistoryChanged, gamesChanged } from '../../data/tabs.js';
import { resumeGame } from '../../games/live-games.js';
import { renderForm } from '../../widgets/form.js';
import { groupName } from '../../widgets/group-names.js';
import { renderCarriedBests } from './carried-bests.js';
import { reviewRoute } from '../../base/navigation.js';
import { choiceField } from '../../widgets/fields.js';
import { DELETE } from '../../widgets/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { figureOf } from '../../widgets/measures.js';
import { reportError, reportUnreadable } from '../../ui/notices.js';
import '../../widgets/page.css';
import { pictureOf } from '../../widgets/pictures.js';
import { deleteFinished, deleteUnfinished } from './deletions.js';
import { glimpseOf, renderGameLine, type Glimpse } from './game-line.js';
import './history.css';
import './trend-card.js';
import { inOrder, isRate, type Order } from './orders.js';
import { pacedOf, PaceKeeper } from './pace-keeper.js';
import { renderBests, renderMeasuring, renderStreaks } from './statistics-view.js';
import { state } from 'lit/decorators/state.js';
import { formats, strings } from '../../locales/index.js';
import { guard } from 'lit/directives/guard.js';
import { claim } from '../../files/claim.js';

const PAGE_GAMES = 30;
const FIRST_BOARDS = 6;

const FILTERS: Record<keyof typeof strings.filters, (game: Summary) => boolean> = {
  all: game => game.origin !== 'practice',
  won: game => game.origin !== 'practice' && game.result === 'won',
  lost: game => game.origin !== 'practice' && game.result === 'lost',
  daily: game => game.origin === 'daily',
  shared: game => game.origin === 'shared',
  imported: game => game.origin === 'imported',
  practice: game => game.origin === 'practice',
};

/** The boards that the list can be narrowed to: those with statistics, and those of imported games and the chapters of puzzles, which have none. */
function boardNames({ statistics, games }: Progress): Record<string, string> {
  const samples = [...statistics.values()].map(({ sample }) => sample);
  const chapters = games.flatMap(game => (game.kind === 'puzzles' ? { ...game, level: undefined } : []));
  const boards = new Map(
    [...samples, ...games.filter(FILTERS.imported), ...chapters].map(game => [groupOf(game), game]),
  );
  return Object.fromEntries(Array.from(boards, ([key, game]) => [key, groupName(game)]));
}

/** There is one for the whole visit, so that the list is as it was left. */
class HistoryScreen extends LightElement {
  @state() private progress = NO_PROGRESS;
  @state() private isLoaded = false;
  @state() private unfinished: [game: Summary, glimpse: Glimpse][] = [];
  #unreadable: Unreadable[] = [];
  /** The games whose records have been read since the list was. */
  #checked = new Set<string>();
  @state() private glimpses = new Map<string, Glimpse>();
  #boards: Record<string, string> = {};
  @state() private group = '';
  @state() private filter: keyof typeof FILTERS = 'all';
  @state() private order: Order = 'newest';
  @state() private shown = PAGE_GAMES;
  #matching: Summary[] = [];
  @state() private boardsListed = FIRST_BOARDS;
  #paces = new PaceKeeper(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    this.listenWhileShown(gamesChanged, () => this.load());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#paces.stop();
  }

  async load(): Promise<void> {
    try {
      const unreadableSaves: Unreadable[] = [];
      const [progress, saves] = await Promise.all([readProgress(), listSaves(unreadableSaves)]);
      const ended = new Set(progress.games.map(game => game.id));
      this.progress = progress;
      this.unfinished = saves
        .filter(
          ({ record, abandoned }) =>
            !ended.has(record.id) && isUnfinished(record) && (!abandoned || hasSubstance(record)),
        )
        .map(({ record }) => [summarize(record), { picture: pictureOf(record) }]);
      this.#boards = boardNames(progress);
      if (!Object.hasOwn(this.#boards, this.group)) this.group = '';
      this.#checked.clear();
      reportUnreadable((this.#unreadable = [...progress.unreadable, ...unreadableSaves]));
    } catch (error) {
      reportError(error);
    }
    this.isLoaded = true;
  }

  protected override willUpdate(): void {
    if (this.isConnected && isRate(this.order)) this.#paces.measure(this.progress.games).catch(reportError);
    const games = this.progress.games.filter(
      game => FILTERS[this.filter](game) && (!this.group || groupOf(game) === this.group),
    );
    this.#matching = inOrder(games, this.order);
  }

  protected override render(): TemplateResult {
    const progress = this.progress;
    const boards = [...progress.statistics.values()];
    const board = progress.statistics.get(this.group) ?? boards.find(({ timed }) => timed.length > 1) ?? boards[0];
    return html`<div class="page two-columns history">
      <header><h1>${strings.historyHeading}</h1></header>
      <div class="column" ?hidden=${!this.isLoaded}>
        ${renderForm(progress)} ${board && [this.#renderBests(), this.#renderTrend(board)]}
        ${renderCarriedBests(progress)} ${renderStreaks(progress, board)}
      </div>
      <div class="column" ?hidden=${!this.isLoaded}>${this.#renderUnfinished()} ${this.#renderGames()}</div>
    </div>`;
  }

  /** The records of the games on show give their pictures, and tell if a summary has outlived a damaged one. */
  protected override updated(): void {
    const ids = this.#matching
      .slice(0, this.shown)
      .map(game => game.id)
      .filter(id => !this.#checked.has(id));
    if (!ids.length) return;
    for (const id of ids) this.#checked.add(id);
    const known = this.#unreadable.length;
    readGames(database, ids, this.#unreadable).then(
      records => {
        this.glimpses = new Map([
          ...Array.from(records, ([id, record]) => [id, glimpseOf(record)] as const),
          ...this.glimpses,
        ]);
        if (this.#unreadable.length > known) reportUnreadable(this.#unreadable);
      },
      // Storage that cannot be read at all has a warning of its own.
      () => {},
    );
  }

  #renderBests(): TemplateResult {
    const showAll = (): void => {
      this.boardsListed = Infinity;
    };
    const choose = (group: string): void => this.#narrow(group, this.filter);
    return renderBests(this.progress, { chosen: this.group, choose, listed: this.boardsListed, showAll });
  }

  #renderTrend(board: Statistics): TemplateResult {
    const { games, standings, statistics } = this.progress;
    const group = groupOf(board.sample);
    const counted = (): Summary[] =>
      games.filter(game => standings.get(game)!.counts && keepsTimes(game) && groupOf(game) === group);
    return html`<trend-card
      .statistics=${board}
      .games=${guard([board], counted)}
      .inFull=${statistics.has(this.group)}
    ></trend-card>`;
  }

  /** Offered for the imported replays on show. */
  #renderClaim(): unknown {
    const replays = this.filter === 'imported' ? this.#matching.filter(isReplay) : [];
    const offer = (own: boolean): unknown => {
      const ids = replays.filter(game => Boolean(game.own) !== own).map(game => game.id);
      return ids.length
        ? html`<button @click=${() => claim(ids, own)}>
            ${strings.archive[own ? 'mine' : 'notMine']} (${formats.number(ids.length)})
          </button>`
        : '';
    };
    return replays.length ? html`<div class="buttons">${[true, false].map(offer)}</div>` : '';
  }

  #narrow(group: string, filter: string, order: string = this.order): void {
    this.order = order as Order;
    this.group = group;
    this.filter = filter as keyof typeof FILTERS;
    this.shown = PAGE_GAMES;
  }

  #renderUnfinished(): TemplateResult | undefined {
    if (!this.unfinished.length) return undefined;
    const line = ([game, glimpse]: [Summary, Glimpse]): TemplateResult =>
      html`<li>
        <div>${renderGameLine(game, glimpse)}</div>
        <button @click=${async () => (await resumeGame(game)) || this.load()}>${strings.resume}</button>
        ${this.#renderDelete(game, () => deleteUnfinished(game.id))}
      </li>`;
    return html`<section class="card">
      <h2>${strings.unfinished}</h2>
      <ul class="games unfinished-games">
        ${this.unfinished.map(line)}
      </ul>
    </section>`;
  }

  #renderGames(): TemplateResult {
    const { games: all, standings } = this.progress;
    const [games, order] = [this.#matching, this.order];
    const line = (game: Summary): TemplateResult =>
      html`<li>
        <a href="#/${reviewRoute(game.id)}"
          >${renderGameLine(game, this.glimpses.get(game.id), standings.get(game), isRate(order) ? figureOf(order, pacedOf(game)) : undefined)}</a
        >
        ${this.#renderDelete(game, () => deleteFinished(game.id, this.progress.achievements))}
      </li>`;
    const more = (): void => {
      this.shown += 4 * PAGE_GAMES;
    };
    return html`<section class="card">
      <h2>${strings.gamesHeading}</h2>
      <div class="filters" ?hidden=${!all.length}>
        ${choiceField(strings.figures.board, this.group, { '': strings.allBoards, ...this.#boards }, group => this.#narrow(group, this.filter))}
        ${choiceField(strings.show, this.filter, strings.filters, filter => this.#narrow(this.group, filter))}
        ${choiceField(strings.order, order, strings.orders, chosen => this.#narrow(this.group, this.filter, chosen))}
      </div>
      ${isRate(order) ? renderMeasuring(this.#paces) : ''} ${this.#renderClaim()}
      ${
        games.length
          ? html`<ul class="games">
              ${games.slice(0, this.shown).map(line)}
            </ul>`
          : html`<p>${all.length ? strings.noMatch : strings.noGames}</p>`
      }
      ${games.length > this.shown ? html`<button @click=${more}>${strings.showMore}</button>` : ''}
    </section>`;
  }

  #renderDelete(game: Summary, remove: () => Promise<void>): TemplateResult {
    const onClick = (): unknown => remove().then(announceHistoryChanged, reportError);
    return html`<button
      class="plain"
      aria-label=${strings.deleteGame(groupName(game), game.startedAt)}
      @click=${onClick}
    >
      ${icon(DELETE)}
    </button>`;
  }
}

customElements.define('history-screen', HistoryScreen);

let screen: HistoryScreen | undefined;

export async function openHistory(): Promise<HTMLElement> {
  screen ??= new HistoryScreen();
  await briefly(screen.load());
  return screen;
}
