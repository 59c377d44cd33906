import { html, type TemplateResult } from 'lit';
import { MineBoard } from '../../elements/mine-board/index.js';
import { newStamp } from '../../page/stamp.js';
import { newMineRecord, type MineRecord } from '../../mines/rules/record.js';
import { GameScreen } from '../play/game-screen.js';
import { sizeName } from '../play/names.js';
import type { Settings } from '../settings/schema.js';
import { changeSettings, settings } from '../settings/store.js';
import { withLater } from '../shell/load-later.js';
import { strings } from '../strings.js';

export class MinesScreen extends GameScreen<MineBoard> {
  constructor() {
    super('mines', new MineBoard());
    Object.assign(this.board, { controls: 'status mode hint odds pause zoom', orientation: 'auto' });
    this.board.addEventListener('option-change', ({ detail: { name } }) => {
      const { tap, zoom } = this.board;
      if (name === 'noGuess') changeSettings({ noGuess: this.board.noGuess });
      if (name === 'tap') changeSettings({ tap });
      if (name === 'zoom') changeSettings({ zooms: { ...settings.zooms, [this.#sizeKey]: zoom } });
    });
  }

  startUsual(): void {
    const { board, firstMove, noGuess } = settings;
    this.board.load(newMineRecord({ ...board, firstMove, noGuess }, null, newStamp()));
  }

  /** Starts a game with other rules, which become the usual ones. */
  play(rules: Partial<Pick<Settings, 'board' | 'noGuess' | 'firstMove'>>): void {
    changeSettings(rules);
    this.startUsual();
  }

  protected gameReplaced({ origin, settings: { width, height, mines, noGuess, firstMove } }: MineRecord): void {
    // Left on, either would make the new game assisted.
    this.board.autoplay = this.board.odds = false;
    if (origin === 'played') changeSettings({ board: { width, height, mines }, noGuess, firstMove });
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.board.zoom = settings.zooms[this.#sizeKey] ?? 'auto';
  }

  protected renderChoices(): TemplateResult {
    const { origin, settings: game } = this.keeper.record as MineRecord;
    return html`<button
        class="choice"
        aria-haspopup="dialog"
        @click=${() => withLater(({ openLevels }) => openLevels(this))}
      >
        ${origin === 'played' ? sizeName(game) : strings.origins[origin]}
      </button>
      <button
        ?hidden=${origin !== 'played'}
        title=${strings.switchTo(game.noGuess)}
        @click=${() => this.play({ noGuess: !game.noGuess })}
      >
        ${game.noGuess ? strings.noGuess : strings.classic}
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 8h15l-4-4m5 12H5l4 4" /></svg>
      </button>`;
  }

  get #sizeKey(): string {
    const { width, height } = (this.keeper.record as MineRecord).settings;
    return `${width}x${height}`;
  }
}

customElements.define('mines-screen', MinesScreen);
