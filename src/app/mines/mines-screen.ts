import { html, type TemplateResult } from 'lit';
import { MineBoard } from '../../elements/mine-board/index.js';
import { newStamp } from '../../elements/shared/stamp.js';
import { newMineRecord, type MineRecord } from '../../mines/rules/record.js';
import { GameScreen } from '../play/game-screen.js';
import { sizeName } from '../play/names.js';
import type { Settings } from '../settings/schema.js';
import { changeSettings, settings } from '../settings/store.js';
import { strings } from '../strings.js';

export class MinesScreen extends GameScreen<MineBoard> {
  constructor() {
    super('mines', new MineBoard());
    Object.assign(this.board, { controls: 'status mode hint odds pause zoom', orientation: 'auto' });
    this.board.addEventListener('option-change', ({ detail: { name } }) => {
      const { tap, zoom } = this.board;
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
    if (origin === 'played') changeSettings({ board: { width, height, mines }, noGuess, firstMove });
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { buttons, tap, holdMs, questionMarks, digitChars, mineChar, flagChar, zooms } = settings;
    const zoom = zooms[this.#sizeKey] ?? 'auto';
    Object.assign(this.board, {
      revealButton: buttons.reveal,
      flagButton: buttons.flag,
      tap,
      holdMs,
      questionMarks,
      digitChars,
      mineChar,
      flagChar,
      zoom,
    });
  }

  protected renderChoices(): TemplateResult {
    const { origin, settings: game } = this.keeper.record as MineRecord;
    return html`<button
      class="choice"
      aria-haspopup="dialog"
      @click=${() => this.later(import('./level-dialog.js'), dialog => dialog.openLevels(this))}
    >
      ${origin === 'played' ? sizeName(game) : strings.origins[origin]}
    </button>`;
  }

  get #sizeKey(): string {
    const { width, height } = (this.keeper.record as MineRecord).settings;
    return `${width}x${height}`;
  }
}

customElements.define('mines-screen', MinesScreen);
