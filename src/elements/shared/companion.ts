import type { CSSResult, LitElement, TemplateResult } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { FlagstoneError } from '../../core/errors.js';
import type { GameRecord } from '../../core/record.js';
import type { Playable } from '../../core/session.js';
import { Announcer } from './announcer.js';
import type { BoardElement } from './board-element.js';
import type { sharedCompanionStrings } from './companion-strings.js';
import type { Action } from './controls.js';
import { panelStyles, renderPanel, renderVeil, type Message } from './panel.js';
import { swallowSecondTaps } from '../../page/second-tap.js';
import { playSound, type Sound } from './sound.js';
import type { Words } from './strings.js';

type AnyBoard = LitElement &
  Pick<
    BoardElement<GameRecord, Playable>,
    'shared' | 'readOnly' | 'sound' | 'refocus' | 'restart' | 'resume' | 'changed'
  > & {
    session: { record: GameRecord; finished: boolean; elapsedMs: number };
  };

/**
 * The half of a board that a first move does not need: messages, sounds and the solver's help.
 * It is loaded on demand, which keeps the script that draws the board within its byte budget.
 */
export abstract class Companion<Host extends AnyBoard = AnyBoard> {
  readonly announcer: Announcer;
  message?: Message;
  #paused = false;
  protected abstract words: Words<typeof sharedCompanionStrings>;

  constructor(
    protected host: Host,
    styles: CSSResult[],
  ) {
    this.announcer = new Announcer(host);
    const root = host.renderRoot as ShadowRoot;
    swallowSecondTaps(root, '[part=message], .veil, .choices');
    // Otherwise Space or Enter, meant for a cell, would press the clicked button again.
    root.addEventListener(
      'click',
      event => (event as MouseEvent).detail && root.querySelector('[part=controls] :focus') && host.refocus(),
    );
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...[panelStyles, ...styles].map(style => style.styleSheet!)];
  }

  /** Shows a hint, or its next step. */
  abstract hint(): Promise<void>;
  /** Stops the solver's work. */
  abstract cancel(): void;

  /** Shows a message, or none, and speaks it. */
  tell(message?: Message, spoken = [message?.title, message?.text].join(' ').trim()): void {
    // Focus on a button that is about to go would fall out of the board, and take its keys along.
    if (this.message && this.host.renderRoot.querySelector('[part=message]:focus-within')) this.host.refocus();
    this.message = message;
    if (spoken && !message?.alert) this.announcer.say(spoken);
    this.host.requestUpdate();
  }

  tellFailure(error: FlagstoneError): void {
    this.tell({ text: error.message, alert: true });
  }

  /** Whether Escape has anything to close. */
  get dismissible(): boolean {
    return this.message !== undefined;
  }

  /** Closes the message at the player's wish. */
  dismiss(): void {
    this.tell();
  }

  gameChanged(): void {
    const paused = Boolean(this.host.session.record.paused);
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (this.host.renderRoot.querySelector('.veil:focus-within')) this.host.refocus();
    this.announcer.say(this.words(paused ? 'paused' : 'resumed'));
  }

  renderPanel(high = false): TemplateResult | undefined {
    const resume = { label: this.words('resumeGame'), run: () => this.host.resume() };
    if (this.#paused) return renderVeil(this.words('paused'), this.host.readOnly ? undefined : resume);
    const close = { label: this.words('close'), run: () => this.dismiss() };
    return this.message && renderPanel(this.message, high, close);
  }

  /** Whether the board may show messages that nobody asked for. */
  protected get chatty(): boolean {
    return !this.host.readOnly && this.host.shared.controls.length > 0;
  }

  protected tellResult(title: string, text?: string, actions: Action[] = []): void {
    const next = { label: this.words('newGame'), run: () => this.host.restart() };
    this.tell(
      this.chatty ? { title, text, actions: [next, ...actions], end: true } : undefined,
      `${title} ${text ?? ''}`,
    );
  }

  protected tellWin(): void {
    const { elapsedMs, record } = this.host.session;
    const time = formatTime(elapsedMs, this.host.shared.timePrecision);
    this.tellResult(this.words('wonIn', { time }), record.assisted ? this.words('withHelp') : undefined);
  }

  markAssisted(): void {
    const { record, finished } = this.host.session;
    if (record.assisted || finished) return;
    record.assisted = true;
    this.host.changed();
  }

  protected playSound(sound: Sound): void {
    if (this.host.sound) playSound(sound);
  }
}
