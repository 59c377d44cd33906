import type { TemplateResult } from 'lit';
import { joined } from '../../page/language.js';
import { Announcer } from './announcer.js';
import type { PlayedMove } from './game.js';
import { rescueFocusFrom } from './host.js';
import { renderPanel, type PanelContent } from './panel.js';
import type { SharedContext } from './context.js';

export interface Message extends PanelContent {
  /** Whether it stays after this move. Any other move that changes the board closes it. */
  outlasts?(played: PlayedMove): boolean;
  /** Whether to dig this cell only closes it, since it has drawn over the cell. */
  isClosedBy?(cell: number): boolean;
  /** Called when it goes, unless a message with the same function follows it. */
  onClose?(): void;
}

/** The one message that a board shows, and what it says to a screen reader. */
export class MessageController {
  #context: SharedContext;
  #lang = 'en';
  #announcer: Announcer;
  #current?: Message;
  #write?: () => Message;
  /** What was said for the message that is shown. */
  #saidForIt?: string;

  constructor(context: SharedContext) {
    this.#context = context;
    this.#announcer = new Announcer(context.host);
  }

  reword(): void {
    const { lang } = this.#context.localizer;
    this.#current &&= this.#write!();
    // What was said in another language would still be found by a screen reader.
    if (lang !== this.#lang) this.#announcer.clear();
    this.#lang = lang;
  }

  closeAfter(played: PlayedMove): void {
    if (played.changed.length && !this.#current?.outlasts?.(played)) this.close();
  }

  get current(): Readonly<Message> | undefined {
    return this.#current;
  }

  get spoken(): string {
    return this.#announcer.text;
  }

  /** Shows a message in place of the last, and speaks it. It is written again if the language changes. */
  show(write: () => Message, spoken?: string): void {
    const message = write();
    this.#replace(message);
    this.#write = write;
    if (!message.alert) this.say(spoken ?? joined(message.title, String(message.text ?? '')));
    this.#saidForIt = this.spoken;
  }

  close(): void {
    if (!this.#current) return;
    // A screen reader would still find it, though it may not be true of the next board.
    if (this.spoken === this.#saidForIt) this.#announcer.clear();
    this.#replace(undefined);
  }

  say(text: string): void {
    if (text) this.#announcer.say(text);
  }

  /** `high` puts the panel at the head of the board, not its foot. */
  render(high: boolean): TemplateResult | undefined {
    const message = this.#current;
    return (
      message &&
      renderPanel(message, high, {
        label: this.#context.words('close'),
        run: () => this.close(),
      })
    );
  }

  #replace(message: Message | undefined): void {
    const before = this.#current;
    // From page to page of a sheet its buttons stay, and so can the focus.
    if (before && !(before.sheet && message?.sheet)) rescueFocusFrom(this.#context.host, '[part=message]');
    this.#current = message;
    if (before?.onClose !== message?.onClose) before?.onClose?.();
    this.#context.host.requestUpdate();
  }
}
