import { html, type TemplateResult } from 'lit';
import type { MineBoard } from '../../../elements/mine-board/index.js';
import type { PegBoard } from '../../../elements/peg-board/index.js';
import { icon } from '../../../page/icon.js';
import { CLOSE } from '../../../page/icons.js';
import { hasModifier, isForFocusedControl } from '../../../page/keys.js';
import { withLetters } from '../../../page/letters.js';
import { echoOf } from '../../../page/unseen.js';
import '../../ui/dialog.css';
import { CHECK } from '../../widgets/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { BoardController } from '../../ui/board-controller.js';
import { renderWayOut } from '../../widgets/way-out.js';
import './coach.css';
import type { Choice, Prompt } from '../../../coach/coach.js';

/** What a game adds to the coach's screen. */
export interface Extras {
  /** At the end of the header. */
  counter?: TemplateResult;
  /** For a screen reader, after the text. */
  unseen?: string;
  /** Before the buttons. */
  tool?: TemplateResult;
}

/** A board with a coach beside it. It uses only what any page could. */
export abstract class CoachScreen<Board extends MineBoard | PegBoard> extends LightElement {
  readonly board: Board;
  #controller: BoardController;
  #hadFocus = false;

  constructor(board: Board) {
    super();
    this.board = board;
    this.className = 'game coached';
    this.#controller = new BoardController(this, board, 'once');
    Object.assign(board, { controls: '', sound: false, keys: { ...board.keys, restart: [], pause: [] } });
  }

  protected abstract get name(): string;

  /** How the player is doing, under the name. */
  protected abstract get standing(): unknown;

  protected abstract get prompt(): Prompt;

  protected get extras(): Extras {
    return {};
  }

  /** The board's own explanation has taken the coach's place. */
  protected get isExplaining(): boolean {
    return this.#controller.isSheetOpen;
  }

  takeKey(event: KeyboardEvent): boolean {
    if ((event.key !== 'Enter' && event.key !== ' ') || hasModifier(event) || isForFocusedControl(event)) return false;
    // Beside an explanation, Space is left to ask about the cell at the cursor.
    const turnPage = event.key === 'Enter' ? () => this.board.perform('forward') : undefined;
    const press = this.isExplaining ? turnPage : this.prompt.forward?.run;
    if (press && !event.repeat && !echoOf(event)) press();
    return press !== undefined;
  }

  protected override willUpdate(): void {
    this.classList.toggle('explaining', this.isExplaining);
    this.#hadFocus = this.querySelector('.coach :focus') !== null;
  }

  protected override render(): TemplateResult {
    const { headline, verdict, text = '', forward, others = [] } = this.prompt;
    const { counter, unseen, tool } = this.extras;
    return html`<header>
        ${renderWayOut('learn')}
        <h1>${this.name} <small>${this.standing}</small></h1>
        ${counter}
      </header>
      <p class="task ${verdict ?? ''}" role="status">
        ${verdict && icon(verdict === 'right' ? CHECK : CLOSE)}${headline}
      </p>
      ${this.board}
      <div class="coach">
        <div class="scrolls" tabindex="0" role="status">${withLetters(text)} <span class="unseen">${unseen}</span></div>
        <div class="choices">
          ${tool} ${others.map(choice => this.#renderChoice(choice))}
          ${forward && this.#renderChoice(forward, 'primary')}
        </div>
      </div>`;
  }

  /** The focus on a button that has gone would be lost. */
  protected override updated(): void {
    if (this.#hadFocus && (this.isExplaining || !this.querySelector('.coach :focus'))) this.board.focus();
  }

  #renderChoice({ label, run }: Choice, className = ''): TemplateResult {
    return html`<button class=${className} @click=${() => run()}>${label}</button>`;
  }
}
