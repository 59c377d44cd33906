import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { FlagstoneError } from '../../core/errors.js';
import type { GameRecord } from '../../core/record.js';
import type { Playable } from '../../core/session.js';
import type { Companion } from './companion.js';
import { renderControl, type Control } from './controls.js';
import { GameElement } from './game-element.js';
import { HINT_ICON, PAUSE_ICON, PLAY_ICON, RESTART_ICON } from './icons.js';
import { BossKey, cursorStep, hasModifier, isForFocusedControl } from '../../page/keys.js';
import {
  among,
  between,
  keyName,
  numberConverter,
  THEMES,
  tokensOf,
  type ReadOption,
  type SharedOptions,
  type Theme,
} from './options.js';
import type { sharedStrings, Words } from './strings.js';

export interface StatusLine {
  count: string;
  unit: string;
  state: string;
}

/** What surrounds either board: the heading, status line, buttons and keys. */
export abstract class BoardElement<Record extends GameRecord, Game extends Playable> extends GameElement<Record, Game> {
  static override properties: PropertyDeclarations = {
    heading: { useDefault: true },
    theme: { useDefault: true },
    controls: {},
    sound: { type: Boolean },
    timePrecision: { attribute: 'time-precision', converter: numberConverter, useDefault: true },
    restartKey: { attribute: 'restart-key', useDefault: true },
    bossPresses: { attribute: 'boss-presses', converter: numberConverter, useDefault: true },
    readOnly: { attribute: 'readonly', type: Boolean },
  };

  /** A visible title and the accessible name. */
  heading = '';
  /** `auto`, `light`, `dark`, `contrast` or `plain`. */
  theme: Theme = 'auto';
  /** Which built-in buttons, and whether the status line, to show: words parted by spaces. */
  controls?: string;
  /** Plays quiet sounds. */
  sound = false;
  /** Decimals of the time, 0 to 3. */
  timePrecision = 3;
  /** The key that starts a new game; empty turns it off. */
  restartKey = 'r';
  /** How many quick presses of unused keys pause the game; 0 turns it off. */
  bossPresses = 2;
  /** Shows a game and takes no input. */
  readOnly = false;

  /** @internal */
  shared!: SharedOptions;
  /** @internal */
  protected bossKey = new BossKey();
  /** @internal */
  companion?: Companion;
  /** @internal */
  abstract words: Words<typeof sharedStrings>;
  #lastKey?: KeyboardEvent;
  #loading?: Promise<unknown>;
  /** Why the companion is missing. */
  #failure = '';

  /** @internal */
  protected abstract loadCompanion(): Promise<{ default: new (host: never) => Companion }>;
  /** @internal */
  protected abstract statusLine(): StatusLine;
  /** @internal The game's own buttons, and where the shared ones go among them. */
  protected abstract allControls(hint: Control, pause: Control, restart: Control): Control[];
  /** @internal What the game's own keys do, by lower-case key. */
  protected abstract keyActions(): { [key: string]: (() => unknown) | undefined };
  /** @internal */
  protected abstract moveCursor(columns: number, rows: number): void;
  /** @internal */
  protected abstract renderBoard(): TemplateResult;

  /** Shows a hint, or its next step. */
  async hint(): Promise<void> {
    this.current();
    await this.withCompanion(companion => companion.hint());
    if (this.isConnected) await this.updateComplete;
  }

  cancel(): void {
    if (this.companion || this.#loading) void this.withCompanion(companion => companion.cancel(), true);
  }

  /** Takes a key that was pressed outside the board. Returns whether the game used it. */
  handleKey(event: KeyboardEvent): boolean {
    // A key pressed in the board comes by again when the host passes on all keys.
    if (event === this.#lastKey || event.defaultPrevented || !event.key || isForFocusedControl(event)) return false;
    this.#lastKey = event;
    this.current();
    const action = this.#actionFor(event);
    if (action) this.bossKey.reset();
    else if (this.readOnly || !this.bossKey.press(event, this.shared.bossPresses)) return false;
    event.preventDefault();
    if (action) action();
    else if (this.emit('boss-key')) this.pause();
    return true;
  }

  /** @internal */
  protected readShared(read: ReadOption, usual: readonly string[], others: readonly string[]): void {
    this.shared = {
      theme: read('theme', this.theme, 'auto', among(THEMES)),
      controls: read('controls', this.controls, usual, tokensOf([...usual, ...others])),
      timePrecision: read('time-precision', this.timePrecision, 3, between(0, 3)),
      restartKey: read('restart-key', this.restartKey, 'r', keyName),
      bossPresses: read('boss-presses', this.bossPresses, 2, between(0, 10)),
    };
  }

  /** @internal Runs `use` at once if the companion is here, else once it has loaded. */
  async withCompanion<T>(
    use: (companion: NonNullable<this['companion']>) => T,
    quietly = false,
  ): Promise<Awaited<T> | undefined> {
    try {
      // One promise for all who wait, so that they are served in order.
      if (!this.companion) await (this.#loading ??= this.#attachCompanion());
      return await use(this.companion!);
    } catch (error) {
      if (!quietly || this.companion) this.fail(error);
      return undefined;
    }
  }

  /** @internal */
  protected showFailure(error: FlagstoneError): void {
    if (this.companion) this.companion.tellFailure(error);
    else this.#failure = error.message;
    this.requestUpdate();
  }

  /** @internal */
  override changed(): void {
    if (this.companion || this.session.record.paused)
      void this.withCompanion(companion => companion.gameChanged(), true);
    super.changed();
  }

  /** @internal */
  refocus(): void {
    this.renderRoot.querySelector<HTMLElement>('[role=grid] [tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** A change is not drawn until the companion that it called for has had its say. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#loading?.catch(() => {});
    return super.getUpdateComplete();
  }

  protected override render(): TemplateResult {
    const { theme, controls, timePrecision } = this.shared;
    const { game, elapsedMs, running } = this.session;
    const { count, unit, state } = this.statusLine();
    const time = formatTime(elapsedMs, running || game.status === 'ready' ? 0 : timePrecision);
    const buttons = this.readOnly ? [] : this.#controls();
    const problems = [...this.problems, this.#failure].join(' ').trim();
    return html`<div class="frame ${theme}" @keydown=${this.handleKey}>
      <div class="layout ${game.status} ${buttons.length ? '' : 'bare'}">
        ${this.heading ? html`<div part="heading" role="heading" aria-level="2">${this.heading}</div>` : ''}
        ${problems ? html`<div part="error" role="alert">${problems}</div>` : ''}
        ${
          controls.includes('status')
            ? html`<div part="status">
                <span><b>${count}</b> ${unit}</span> <span>${state}</span> <b>${time}</b>
              </div>`
            : ''
        }
        ${this.renderBoard()} ${this.companion?.renderPanel()}
        ${buttons.length ? html`<div part="controls">${buttons.map(renderControl)}</div>` : ''}
        <div class="unseen" aria-live="polite">${this.companion?.announcer.text}</div>
      </div>
    </div>`;
  }

  async #attachCompanion(): Promise<void> {
    const { default: Loaded } = await this.loadCompanion().finally(() => (this.#loading = undefined));
    this.companion = new Loaded(this as never);
    this.#failure = '';
    this.requestUpdate();
  }

  #controls(): Control[] {
    const { words, paused } = this;
    const disabled = !paused && this.session.finished;
    return this.allControls(
      { token: 'hint', label: words('hint'), icon: HINT_ICON, key: 'h', disabled, run: () => this.hint() },
      {
        token: 'pause',
        label: words(paused ? 'resume' : 'pause'),
        icon: paused ? PLAY_ICON : PAUSE_ICON,
        key: 'p',
        disabled,
        run: () => this.#togglePause(),
      },
      {
        token: 'restart',
        label: words('restart'),
        icon: RESTART_ICON,
        key: this.shared.restartKey,
        run: () => this.restart(),
      },
    ).filter(control => this.shared.controls.includes(control.token));
  }

  #togglePause(): void {
    if (this.paused) this.resume();
    else this.pause();
  }

  #actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const key = event.key.toLowerCase();
    const plain = !hasModifier(event);
    const once = (action: () => unknown): (() => unknown) => (event.repeat ? () => {} : action);
    if (plain && key === this.shared.restartKey && !this.readOnly) return once(() => this.restart());
    const step = cursorStep(event);
    if (step) return () => this.moveCursor(...step);
    if (!plain || this.readOnly) return undefined;
    if (key === 'p' || (this.paused && ['escape', 'enter', ' '].includes(key))) return once(() => this.#togglePause());
    if (key === 'escape') return this.companion?.dismissible ? () => this.companion!.dismiss() : undefined;
    const button = this.#controls().find(control => control.key === key);
    const action = this.keyActions()[key] ?? (button && (() => button.disabled || button.run()));
    return action && once(action);
  }
}
