import { html, type TemplateResult } from 'lit';
import type { GameKind } from '../../core/record.js';
import type { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import type { AnyRecord } from '../../storage/records.js';
import { settings } from '../settings/store.js';
import { LightElement } from '../shell/light-element.js';
import { reportError } from '../shell/notices.js';
import { strings } from '../strings.js';
import { Keeper, type KeptBoard } from './keeper.js';

/** A board under a bar of buttons, with its game kept. */
export abstract class GameScreen<Board extends MineBoard | PegBoard = MineBoard | PegBoard> extends LightElement {
  readonly keeper: Keeper;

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
      this.requestUpdate();
    });
    board.addEventListener('game-change', () => this.requestUpdate());
  }

  /** Starts the kind of game that the player last chose. */
  abstract startUsual(): void;
  protected abstract gameReplaced(record: AnyRecord): void;
  /** The buttons that choose what to play. */
  protected abstract renderChoices(): TemplateResult;

  async resume(): Promise<void> {
    if (!(await this.keeper.resume(this.kind))) this.startUsual();
  }

  /** Runs an action whose code is loaded on demand. */
  protected later<Module>(loading: Promise<Module>, run: (module: Module) => unknown): void {
    loading.then(run).catch(reportError);
  }

  protected override willUpdate(): void {
    const { theme, timePrecision, restartKey, bossPresses, sound } = settings;
    Object.assign(this.board, { theme, timePrecision, restartKey, bossPresses, sound });
  }

  protected override render(): TemplateResult {
    return html`<h1 class="unseen">${strings.games[this.kind]}</h1>
      <div class="bar">
        ${this.renderChoices()}
        <button
          class="more"
          aria-label=${strings.more}
          aria-haspopup="dialog"
          @click=${() => this.later(import('./menu.js'), menu => menu.openMenu(this))}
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
