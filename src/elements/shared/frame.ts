import { html, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import { guardUnseen } from '../../page/unseen.js';
import type { Icon } from '../../page/svg.js';
import { afterFirstRender, find, focusBoard, rescueFocusFrom } from './host.js';
import { PanelWatch } from './panel-watch.js';
import { renderVeil } from './panel.js';
import type { SharedContext } from './context.js';

/** What a game puts in the frame. */
export interface FrameContent {
  board: TemplateResult;
  /** The status line reads: sign, count, unit, state, time. A score stands in for the time until the end. */
  status: { sign: Icon; count: string; unit: string; state: string; score?: TemplateResult };
  /** A line of the game's own, clear of the board. */
  note?: TemplateResult;
  /** The message would cover what it speaks of at the foot of the board. */
  messageHigh?: boolean;
  /** The board has a sheet of its own open. */
  hasSheet?: boolean;
}

/** What surrounds either board: the heading, the two bars, the host's slots, and the message or the veil of a pause. */
export class Frame {
  #context: SharedContext;
  #panelWatch: PanelWatch;
  #paused = false;
  /** The slots that the host has filled, some of which change the layout. */
  #filled = new Set<string>();

  constructor(context: SharedContext) {
    const { host, emit } = (this.#context = context);
    this.#panelWatch = new PanelWatch(host, emit);
    afterFirstRender(host, () => {
      guardUnseen(host.renderRoot);
      // Otherwise Space or Enter, meant for a cell, would press the clicked button again.
      host.renderRoot.addEventListener('click', event => {
        if ((event as MouseEvent).detail && find(host, '[part=controls] :focus')) focusBoard(host);
      });
    });
  }

  render({ board, status, note, messageHigh = false, hasSheet = false }: FrameContent): TemplateResult {
    const { options, game, messages, commands, keyboard, surroundings, localizer } = this.#context;
    const { hasScheme, hasFont } = surroundings.styles;
    const { theme, heading, readOnly } = options.values;
    const buttons = readOnly ? [] : commands.renderButtons();
    const problems = options.problems.map(problem => localizer.describe(problem)).join(' ');
    this.#panelWatch.expect(hasSheet || messages.current !== undefined);
    const classes = [
      game.session.game.status,
      !buttons.length && 'bare',
      `reads-${localizer.textDir}`,
      ...Array.from(this.#filled, name => `has-${name}`),
    ];
    return html`<div
      class="frame ${hasScheme ? 'has-scheme' : ''} ${hasFont ? '' : 'no-font'}"
      data-theme=${theme}
      @keydown=${keyboard.handle}
      @slotchange=${this.#noteSlot}
    >
      <div class="layout ${classes.filter(Boolean).join(' ')}" lang=${localizer.lang} dir=${localizer.dir}>
        ${heading ? html`<div part="heading" role="heading" aria-level="2"><bdi>${heading}</bdi></div>` : ''}
        ${problems ? html`<div part="error" role="alert" dir="auto">${problems}</div>` : ''}
        <div class="bar">
          <slot name="bar-start"></slot>
          ${commands.shows('status') ? this.#renderStatus(status) : ''}
          <slot name="bar-end"></slot>
        </div>
        <div class="notes"><slot name="notice"></slot>${note}</div>
        ${board} ${game.session.paused ? this.#renderVeil() : messages.render(messageHigh)}
        ${buttons.length ? html`<div part="controls">${buttons}<slot name="more"></slot></div>` : ''}
        <slot name="aside"></slot>
        <div class="unseen" aria-live="polite">${messages.spoken}</div>
      </div>
    </div>`;
  }

  #noteSlot = ({ target }: Event): void => {
    const slot = target as HTMLSlotElement;
    this.#filled[slot.assignedNodes().length ? 'add' : 'delete'](slot.name);
    this.#context.host.requestUpdate();
  };

  #renderStatus({ sign, count, unit, state, score }: FrameContent['status']): TemplateResult {
    return html`<div part="status">
      <span class="count">${icon(sign)}<b>${count}</b> <span>${unit}</span></span>
      <slot name="title"></slot>
      <span class="state">${state}</span>
      ${(!this.#context.game.session.finished && score) || this.#renderTime()}
    </div>`;
  }

  #renderTime(): TemplateResult | undefined {
    const { game, options, localizer } = this.#context;
    const { elapsedMs, running, finished, game: played } = game.session;
    if (game.hidden || (options.values.hideClock && !finished)) return undefined;
    const decimals = running || played.status === 'ready' ? 0 : options.values.timePrecision;
    const [whole, fraction] = localizer.formats.time(elapsedMs, decimals).split(/(?=[^\d:])/);
    return html`<b class="time">${whole}<small>${fraction}</small></b>`;
  }

  #renderVeil(): TemplateResult {
    const { options, game, localizer } = this.#context;
    const resume = { label: localizer.words('resumeGame'), run: () => game.setPaused(false) };
    return renderVeil(localizer.words('paused'), options.values.readOnly ? undefined : resume);
  }

  announcePause(): void {
    const { host, game, messages, localizer } = this.#context;
    if (game.session.paused === this.#paused) return;
    this.#paused = game.session.paused;
    rescueFocusFrom(host, '.veil');
    messages.say(localizer.words(this.#paused ? 'paused' : 'resumed'));
  }
}
