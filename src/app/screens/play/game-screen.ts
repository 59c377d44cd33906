import { html, render, type TemplateResult } from 'lit';
import { isOver } from '../../../core/session.js';
import { MineBoard, type MineRecord } from '../../../elements/mine-board/index.js';
import { icon } from '../../../page/icon.js';
import { RESTART } from '../../../page/icons.js';
import type { Pastime } from '../../../storage/kinds.js';
import { isFirstVisit } from '../../data/launch.js';
import { isBegun, type AnyRecord } from '../../../storage/records.js';
import type { LiveGame } from '../../games/live-game.js';
import type { Boards } from '../../games/live-games.js';
import { KINDS } from '../../games/kinds.js';
import { localDate, today } from '../../base/local-time.js';
import { loadFeature, strings } from '../../locales/index.js';
import { moved, reviewRoute } from '../../base/navigation.js';
import { dialogsChanged, isDialogOpen } from '../../ui/dialog.js';
import { CHOOSE, HOME, MORE, SHARE } from '../../ui/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { gameName } from '../../ui/names.js';
import { reportError, withdraw } from '../../ui/notices.js';
import { BoardController } from '../../ui/board-controller.js';
import { renderCaption } from './caption.js';
import './notice-strip.js';
import './play.css';
import type { Onward, Scores } from './scores.js';
import { woke } from './waking.js';
import { state } from 'lit/decorators/state.js';

/** Where there is room beside the board, even an Expert one. */
const WIDE = matchMedia('(min-width: 68em) and (min-height: 560px)');

/** After a daily or another given board, the next game is not that one again. */
const BOARD_STRINGS = { usual: { newGame: () => strings.playAgain }, oneOff: { newGame: () => strings.playUsual } };

/** A live game, with the app's own controls in the board's slots. */
export abstract class GameScreen<Kind extends Pastime = Pastime> extends LightElement {
  readonly showsNotices = true;
  protected readonly game: LiveGame<Boards[Kind]>;
  /** The id of the last daily game that was found to be out of date. */
  #outdated?: string;
  #pausedForDialog = false;
  @state() private scoreboard?: Scores;
  #scoreboardLoaded?: Promise<unknown>;

  constructor(game: LiveGame<Boards[Kind]>) {
    super();
    this.game = game;
    const board: HTMLElement = game.board;
    this.className = 'game play';
    new BoardController(this, game.board, 'always');
    game.changed.listen(arrived => {
      if (arrived) ['advice', 'board'].forEach(withdraw);
      // Left on, either would make the new game assisted.
      if (arrived && board instanceof MineBoard) board.autoplay = board.odds = false;
      if (arrived) this.#resumeWhatIf();
      this.requestUpdate();
    });
    this.#resumeWhatIf();
    board.addEventListener('game-end', () => {
      this.requestUpdate();
      loadFeature(import('../../install/persistence.js')).then(
        ({ afterGame }) => afterGame(game.head, game.board.status === 'won'),
        reportError,
      );
    });
    // Well before the end, so that the result is whole when it first shows.
    board.addEventListener(
      'game-move',
      () =>
        this.#scoreboardLoaded ?? ((WIDE.matches || game.board.recordSince(2).moves.length) && this.#loadScoreboard()),
    );
    WIDE.addEventListener('change', () => this.requestUpdate());
  }

  /** The board that takes the window's keys. */
  get board(): Boards[Kind] {
    return this.game.board;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.scoreboard?.markStale();
    // The next screen may show the clock, and reads it before this one has gone.
    this.listenWhileShown(moved, () => this.#isTimed && this.game.save());
    this.listenWhileShown(woke, () => this.#isTimed && this.board.pause());
    this.listenWhileShown(dialogsChanged, () => this.#pauseBehindDialog());
  }

  /** Lets the player choose what to play. `head` is the game's record without its moves. */
  protected abstract choose(head: AnyRecord): Promise<unknown>;

  protected abstract onwardFrom(head: AnyRecord): Onward | undefined;

  protected async loadScores(): Promise<Scores> {
    return new (await loadFeature(import('../result/scoreboard.js'))).Scoreboard(this, this.game);
  }

  /** What the result offers beside the next game. */
  protected renderEnding({ id }: AnyRecord): TemplateResult {
    const share = (): unknown =>
      loadFeature(import('../../share/share.js'))
        .then(({ share }) => share(this.board.record))
        .catch(reportError);
    return html`<a class="button" href="#/${reviewRoute(id)}">${strings.review}</a>
      ${this.board.status === 'won' ? html`<button class="share" aria-label=${strings.share} title=${strings.share} @click=${share}>${icon(SHARE)}</button>` : ''}`;
  }

  protected override willUpdate(): void {
    this.board.strings = BOARD_STRINGS[KINDS[this.game.kind].isOneOff(this.game.head) ? 'oneOff' : 'usual'];
    this.#followTheDay();
    // A first visit has nothing to put beside the board, so its first move need not wait for that.
    if ((WIDE.matches && !(isFirstVisit() && this.game.kind === 'mines')) || isOver(this.board.status))
      this.#loadScoreboard();
    if (this.isConnected) this.scoreboard?.follow(WIDE.matches);
  }

  protected override render(): TemplateResult {
    return html`<h1 class="unseen">${strings.games[this.game.kind]}</h1>
      ${this.board}`;
  }

  protected override updated(): void {
    const { head } = this.game;
    const { status } = this.board;
    const wonDaily = status === 'won' && Boolean(head.daily);
    const onward = wonDaily ? this.scoreboard?.onwardFromDaily() : isOver(status) ? this.onwardFrom(head) : undefined;
    this.classList.toggle('won-daily', wonDaily);
    this.classList.toggle('after-loss', status === 'lost');
    this.classList.toggle('has-onward', onward !== undefined);
    this.classList.toggle('scored', this.scoreboard !== undefined);
    const result = isOver(status) ? this.#renderResult(head, onward) : '';
    const lessons = KINDS[this.game.kind].renderLessonLinks(head);
    render([this.#renderBars(head), result, lessons], this.board);
  }

  #renderBars(head: AnyRecord): TemplateResult {
    const { game, board } = this;
    const openMenu = (): unknown =>
      loadFeature(import('../menu/menu.js'))
        .then(({ openMenu }) => openMenu(board))
        .catch(reportError);
    return html`<a
        slot="bar-start"
        class="button plain"
        href="#/home"
        data-switch
        aria-label=${strings.home}
        title=${strings.home}
      >
        ${icon(HOME)}
      </a>
      <button
        slot="title"
        class="plain choice"
        aria-haspopup="dialog"
        @click=${() => this.choose(head).catch(reportError)}
      >
        ${gameName(head)}${icon(CHOOSE)}
      </button>
      <button
        slot="bar-end"
        class="plain"
        aria-label=${strings.newGame}
        title=${strings.newGame}
        @click=${() => board.restart()}
      >
        ${icon(RESTART)}
      </button>
      <notice-strip
        slot="notice"
        .caption=${renderCaption(head, board)}
        .keepsCaption=${Boolean(head.rival) && !isOver(board.status)}
        .undo=${game.canUndo ? () => game.undoNewGame() : undefined}
      ></notice-strip>
      <button slot="more" class="tool more" aria-haspopup="dialog" @click=${openMenu}>
        ${icon(MORE)}${strings.more}
      </button>
      ${WIDE.matches ? html`<div slot="aside" class="aside">${this.scoreboard?.renderAside()}</div>` : ''}`;
  }

  #renderResult(head: AnyRecord, onward: Onward | undefined): TemplateResult {
    return html`<div slot="result" class="result">${this.scoreboard?.renderResult()}</div>
      <span slot="end">
        ${onward && html`<button class="primary" @click=${onward.run}>${onward.label}</button>`}
        ${this.renderEnding(head)}
      </span>`;
  }

  /** A game that was left with tries comes back in What if, or a tap that was meant to change one would dig. */
  #resumeWhatIf(): void {
    const { board } = this;
    if (board instanceof MineBoard)
      board.draft = Boolean(
        (this.game.head as MineRecord).tries?.some(([cell, mark]) => mark && board.visible.at(cell) === 'covered'),
      );
  }

  #loadScoreboard(): void {
    this.#scoreboardLoaded ??= this.loadScores().then(scores => (this.scoreboard = scores), reportError);
  }

  get #isTimed(): boolean {
    const { paused, status, elapsedMs } = this.board;
    return !paused && (status !== 'ready' || elapsedMs > 0) && !isOver(status);
  }

  #pauseBehindDialog(): void {
    const { board } = this;
    if (!isDialogOpen()) {
      if (this.#pausedForDialog) board.resume();
      this.#pausedForDialog = false;
    } else if (this.#isTimed) {
      board.pause();
      this.#pausedForDialog = true;
    }
  }

  /** Today's daily takes the place of one that ended on an earlier day, or that was left untouched as its day passed. */
  #followTheDay(): void {
    const { id, daily, late, endedAt } = this.game.head;
    if (!daily || daily >= today() || id === this.#outdated) return;
    const isSpent = endedAt ? localDate(endedAt) < today() : !late && !isBegun(this.board.record);
    if (!isSpent) return;
    this.#outdated = id;
    loadFeature(import('../../given/given-boards.js'))
      .then(({ openDaily }) => openDaily(this.game.kind))
      .catch(reportError);
  }
}
