import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import { swallowSecondTaps } from '../../page/second-tap.js';
import type { SharedValues } from '../../page/shared-options.js';
import type { GameView } from './game.js';
import { afterFirstRender, find, focusBoard, rescueFocusFrom, type Host } from './host.js';
import type { SharedTexts, Words } from './localizer.js';
import type { MessageController } from './messages.js';
import { renderVeil } from './panel.js';

interface Needs {
  host: Host;
  options: { readonly values: SharedValues; readonly problems: readonly string[] };
  game: GameView & { setPaused(paused: boolean): void };
  messages: Pick<MessageController, 'render' | 'say' | 'spoken'>;
  commands: { shows(word: string): boolean; renderButtons(): TemplateResult[] };
  keyboard: { handle(event: KeyboardEvent): boolean };
  localizer: { readonly dir: string; words: Words<SharedTexts> };
}

/** What a game puts in the frame. */
export interface FrameContent {
  board: TemplateResult;
  /** The status line reads: count, unit, state, time. */
  status: { count: string; unit: string; state: string };
  /** The message would cover what it speaks of at the foot of the board. */
  messageHigh?: boolean;
}

/** What surrounds either board: the heading, the status line, the message or the veil of a pause, and the buttons. */
export class Frame {
  #needs: Needs;
  #paused = false;

  constructor(needs: Needs) {
    const { host, game } = (this.#needs = needs);
    game.changed.listen(() => this.#announcePause());
    afterFirstRender(host, () => {
      swallowSecondTaps(host.renderRoot, '[part=message], .veil, .choices');
      // Otherwise Space or Enter, meant for a cell, would press the clicked button again.
      host.renderRoot.addEventListener('click', event => {
        if ((event as MouseEvent).detail && find(host, '[part=controls] :focus')) focusBoard(host);
      });
    });
  }

  render({ board, status, messageHigh = false }: FrameContent): TemplateResult {
    const { options, game, messages, commands, keyboard, localizer } = this.#needs;
    const { theme, heading, readOnly } = options.values;
    const buttons = readOnly ? [] : commands.renderButtons();
    const problems = options.problems.join(' ');
    return html`<div class="frame" data-theme=${theme} @keydown=${keyboard.handle}>
      <div class="layout ${game.session.game.status} ${buttons.length ? '' : 'bare'}" dir=${localizer.dir}>
        ${heading ? html`<div part="heading" role="heading" aria-level="2">${heading}</div>` : ''}
        ${problems ? html`<div part="error" role="alert">${problems}</div>` : ''}
        ${commands.shows('status') ? this.#renderStatus(status) : ''} ${board}
        ${game.session.paused ? this.#renderVeil() : messages.render(messageHigh)}
        ${buttons.length ? html`<div part="controls">${buttons}</div>` : ''}
        <div class="unseen" aria-live="polite">${messages.spoken}</div>
      </div>
    </div>`;
  }

  #renderStatus({ count, unit, state }: FrameContent['status']): TemplateResult {
    const { game, elapsedMs, running } = this.#needs.game.session;
    const decimals = running || game.status === 'ready' ? 0 : this.#needs.options.values.timePrecision;
    return html`<div part="status">
      <span><b>${count}</b> ${unit}</span> <span>${state}</span> <b>${formatTime(elapsedMs, decimals)}</b>
    </div>`;
  }

  #renderVeil(): TemplateResult {
    const { options, game, localizer } = this.#needs;
    const resume = { label: localizer.words('resumeGame'), run: () => game.setPaused(false) };
    return renderVeil(localizer.words('paused'), options.values.readOnly ? undefined : resume);
  }

  #announcePause(): void {
    const { host, game, messages, localizer } = this.#needs;
    if (game.session.paused === this.#paused) return;
    this.#paused = game.session.paused;
    rescueFocusFrom(host, '.veil');
    messages.say(localizer.words(this.#paused ? 'paused' : 'resumed'));
  }
}
