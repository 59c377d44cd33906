import { html, type TemplateResult } from 'lit';
import { PegBoard } from '../../elements/peg-board/index.js';
import { newStamp } from '../../page/stamp.js';
import { LEVEL_COUNT, newPegRecord, type PegRecord, type PegSettings } from '../../pegs/record.js';
import { GameScreen } from '../play/game-screen.js';
import { puzzleName } from '../play/names.js';
import { screenStrings } from '../screen-strings.js';
import { strings } from '../strings.js';
import { openLevelMap } from './level-map.js';

export class PegsScreen extends GameScreen<PegBoard> {
  #usual: PegSettings = { rules: 'classic', start: 'choose' };

  constructor() {
    super('pegs', new PegBoard());
    this.board.controls = 'status undo redo hint moves pause';
  }

  startUsual(): void {
    this.#play(this.#usual);
  }

  protected gameReplaced({ origin, settings }: PegRecord): void {
    if (origin === 'played') this.#usual = settings;
    this.board.strings =
      origin === 'played' && typeof settings.level === 'number' ? { newGame: screenStrings.playAgain } : undefined;
  }

  protected renderChoices(): TemplateResult {
    const { origin, settings } = this.keeper.record as PegRecord;
    return html`<button
      class="choice"
      aria-haspopup="dialog"
      @click=${() => openLevelMap(settings, chosen => this.#play(chosen))}
    >
      ${origin === 'played' ? puzzleName(settings) : `${strings.rules[settings.rules]} · ${strings.origins[origin]}`}
    </button>`;
  }

  protected override renderEnding(record: PegRecord): TemplateResult {
    const { rules, level } = record.settings;
    if (record.origin !== 'played' || typeof level !== 'number' || level === LEVEL_COUNT)
      return super.renderEnding(record);
    return html`<button class="onward primary" @click=${() => this.#play({ rules, level: level + 1 })}>
      ${screenStrings.nextLevel}
    </button>`;
  }

  #play(settings: PegSettings): void {
    this.board.load(newPegRecord(settings, null, newStamp()));
  }
}

customElements.define('pegs-screen', PegsScreen);
