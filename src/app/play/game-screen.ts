import { html, render, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { GameKind } from '../../core/record.js';
import { isOver } from '../../core/session.js';
import type { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import type { AnyRecord } from '../../storage/records.js';
import { LightElement } from '../shell/light-element.js';
import { withLater } from '../shell/load-later.js';
import { notify, withdraw } from '../shell/notices.js';
import { strings } from '../strings.js';
import { dressBoard } from './dress.js';
import { Keeper, type KeptBoard } from './keeper.js';

/** A board under a bar of buttons, with its game kept. */
export abstract class GameScreen<Board extends MineBoard | PegBoard = MineBoard | PegBoard> extends LightElement {
  readonly keeper: Keeper;
  #ending = Object.assign(document.createElement('span'), { slot: 'end' });

  constructor(
    readonly kind: GameKind,
    readonly board: Board,
  ) {
    super();
    this.className = 'game';
    this.keeper = new Keeper(board as KeptBoard, record => {
      // A restart plays a given board again, but here New means one of the player's usual games.
      if (record.settings.fixed && record.origin === 'played') this.startUsual();
      else this.gameReplaced(record);
      withdraw('praise');
      this.requestUpdate();
    });
    board.append(this.#ending);
    // Otherwise Space or Enter, meant for a cell, would press the clicked button again.
    this.addEventListener(
      'click',
      event => event.detail && (event.target as Element).closest<HTMLElement>('.bar button')?.blur(),
    );
    board.addEventListener('game-change', () => this.requestUpdate());
    board.addEventListener('game-end', ({ detail: { won, record } }) => {
      if (won)
        withLater(({ praiseFor }) => praiseFor(record).then(text => text && notify({ text, festive: true }, 'praise')));
    });
  }

  /** Starts the kind of game that the player last chose. */
  abstract startUsual(): void;
  protected abstract gameReplaced(record: AnyRecord): void;
  /** The buttons that choose what to play. */
  protected abstract renderChoices(): TemplateResult;

  async resume(): Promise<void> {
    if (!(await this.keeper.resume(this.kind))) this.startUsual();
  }

  protected override willUpdate(): void {
    dressBoard(this.board);
  }

  /** What the panel at the end of a game offers beside the next game. */
  protected renderEnding(record: AnyRecord): TemplateResult {
    return html`<a class="button" href="#/review/${encodeURIComponent(record.id)}">${strings.review}</a>
      <button @click=${() => withLater(({ share }) => share(record))}>${strings.share}</button>`;
  }

  protected override updated(): void {
    render(isOver(this.board.status) ? this.renderEnding(this.keeper.record!) : '', this.#ending);
  }

  protected override render(): TemplateResult {
    const { timeToBeatMs } = this.keeper.record!;
    return html`<h1 class="unseen">${strings.games[this.kind]}</h1>
      <div class="bar">
        ${this.renderChoices()}
        ${timeToBeatMs ? html`<small>${strings.toBeat(formatTime(timeToBeatMs, 1))}</small>` : ''}
        <button
          class="more"
          aria-label=${strings.more}
          aria-haspopup="dialog"
          @click=${() => withLater(({ openMenu }) => openMenu(this))}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 12h0m7 0h0m7 0h0" /></svg>
        </button>
        <button @click=${() => this.board.restart()}>${strings.newGame}</button>
      </div>
      <div class="table">
        ${this.keeper.replaced ? html`<button class="undo primary" @click=${() => this.keeper.undoNewGame()}>${strings.undoNewGame}</button>` : ''}
        ${this.board}
      </div>`;
  }
}
