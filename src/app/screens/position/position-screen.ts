import { html, type TemplateResult } from 'lit';
import { MineBoard } from '../../../elements/mine-board/index.js';
import { parsePosition } from '../../../mines/formats/mine-position.js';
import { applySettings } from '../../settings/board-settings.js';
import { strings } from '../../locales/index.js';
import { LightElement } from '../../ui/light-element.js';
import '../../ui/board-screen.css';

/** A `.mine` position, to look at with odds and hints. */
export class PositionScreen extends LightElement {
  readonly board = new MineBoard();

  constructor(position: string) {
    super();
    parsePosition(position);
    this.className = 'game';
    Object.assign(this.board, { position, odds: true, controls: 'status hint why odds zoom', orientation: 'auto' });
  }

  protected override render(): TemplateResult {
    applySettings(this.board);
    return html`<div class="bar"><h1>${strings.position}</h1></div>
      <div class="table">${this.board}</div>`;
  }
}

customElements.define('position-screen', PositionScreen);
