import { html, render, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/clock.js';
import type { GameKind } from '../../../core/record.js';
import { isOver } from '../../../core/session.js';
import type { AnyRecord } from '../../../storage/records.js';
import type { LiveGame } from '../../games/live-game.js';
import type { Boards } from '../../games/live-games.js';
import { isDate, localDate, today } from '../../local-time.js';
import { strings } from '../../locales/index.js';
import { calendarRoute, reviewRoute } from '../../navigation.js';
import { applySettings } from '../../settings/board-settings.js';
import '../../ui/board-screen.css';
import { icon } from '../../ui/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError, withdraw } from '../../ui/notices.js';
import './play.css';

/** A live game under a bar of buttons. */
export abstract class GameScreen<Kind extends GameKind = GameKind> extends LightElement {
  protected readonly game: LiveGame<Boards[Kind]>;
  /** The id of the last daily game that was found to be out of date. */
  #outdated?: string;
  #ending = Object.assign(document.createElement('span'), { slot: 'end' });

  constructor(game: LiveGame<Boards[Kind]>) {
    super();
    this.game = game;
    this.className = 'game';
    game.board.append(this.#ending);
    game.changed.listen(arrived => {
      if (arrived) ['praise', 'advice', 'board'].forEach(withdraw);
      this.requestUpdate();
    });
    (game.board as HTMLElement).addEventListener('game-end', ({ detail: { record, won } }) => {
      this.requestUpdate();
      import('./after-game.js').then(({ afterGame }) => afterGame(record, won)).catch(reportError);
    });
    // Otherwise Space or Enter, meant for a cell, would press the clicked button again.
    this.addEventListener(
      'click',
      event => event.detail && (event.target as Element).closest<HTMLElement>('.bar button')?.blur(),
    );
  }

  /** The board that takes the window's keys. */
  get board(): Boards[Kind] {
    return this.game.board;
  }

  /** The buttons that choose what to play. `head` is the game's record without its moves. */
  protected abstract renderChoices(head: AnyRecord): TemplateResult;

  /** What the panel at the end of a game offers beside the next game. */
  protected renderEnding({ id }: AnyRecord): TemplateResult {
    const share = (): unknown =>
      import('../../share/share.js').then(({ share }) => share(this.board.record)).catch(reportError);
    return html`<a class="button" href="#/${reviewRoute(id)}">${strings.review}</a>
      <button @click=${share}>${strings.share}</button>`;
  }

  protected override willUpdate(): void {
    applySettings(this.board);
    this.#followTheDay();
  }

  protected override updated(): void {
    render(isOver(this.board.status) ? this.renderEnding(this.game.head) : '', this.#ending);
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const { head } = game;
    const openMenu = (): unknown => import('./menu.js').then(({ openMenu }) => openMenu(game.board)).catch(reportError);
    return html`<h1 class="unseen">${strings.games[game.kind]}</h1>
      <div class="bar">
        ${this.renderChoices(head)}
        ${head.daily && isDate(head.daily) ? html`<a class="button" href="#/${calendarRoute(game.kind)}" title=${strings.calendar.heading}>${strings.shortDate(head.daily, today())}</a>` : ''}
        ${head.timeToBeatMs ? html`<small>${strings.toBeat(formatTime(head.timeToBeatMs, 1))}</small>` : ''}
        <button class="more" aria-label=${strings.more} aria-haspopup="dialog" @click=${openMenu}>
          ${icon('more')}
        </button>
        <button @click=${() => game.board.restart()}>${strings.newGame}</button>
      </div>
      <div class="table">
        ${game.canUndo ? html`<button class="undo primary" @click=${() => game.undoNewGame()}>${strings.undoNewGame}</button>` : ''}
        ${game.board}
      </div>`;
  }

  /** Today's daily takes the place of one that ended on an earlier day, or that was left untouched as its day passed. */
  #followTheDay(): void {
    const { id, kind, daily, late, endedAt } = this.game.head;
    if (!daily || daily >= today() || id === this.#outdated) return;
    const isSpent = endedAt ? localDate(endedAt) < today() : !late && !this.board.record.moves.length;
    if (!isSpent) return;
    this.#outdated = id;
    import('../../games/given-boards.js').then(({ openDaily }) => openDaily(kind)).catch(reportError);
  }
}
