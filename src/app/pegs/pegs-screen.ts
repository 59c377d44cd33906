import { html, type TemplateResult } from 'lit';
import { PegBoard } from '../../elements/peg-board/index.js';
import { newStamp } from '../../elements/shared/stamp.js';
import { newPegRecord, type PegRecord, type PegSettings } from '../../pegs/record.js';
import { GameScreen } from '../play/game-screen.js';
import { puzzleName } from '../play/names.js';

export class PegsScreen extends GameScreen<PegBoard> {
  #usual: PegSettings = { rules: 'classic', start: 'choose' };

  constructor() {
    super('pegs', new PegBoard());
    this.board.controls = 'status undo redo hint moves pause';
  }

  startUsual(): void {
    this.board.load(newPegRecord(this.#usual, null, newStamp()));
  }

  protected gameReplaced({ origin, settings }: PegRecord): void {
    if (origin === 'played') this.#usual = settings;
  }

  protected renderChoices(): TemplateResult {
    return html`<b>${puzzleName((this.keeper.record as PegRecord).settings)}</b>`;
  }
}

customElements.define('pegs-screen', PegsScreen);
