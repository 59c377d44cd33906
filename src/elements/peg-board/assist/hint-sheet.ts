import { withLetters } from '../../../page/letters.js';
import { joined } from '../../../page/language.js';
import type { Action } from '../../shared/panel.js';
import type { Spotlight } from '../grid/spotlight.js';
import { en } from './pages/en.js';
import type { Page } from './pages/page.js';
import { PageWriter } from './pages/writer.js';
import type { PegContext } from '../context.js';

export interface SheetOptions {
  write(writer: PageWriter): Page[];
  /** Undoes a lost game to where it can be won. It is offered on the first page and on the last. */
  wayBack?(): Action;
  /** The last page has been reached. */
  onEnd?(): void;
  onClose?(): void;
}

/** One explanation, shown a page at a time. */
export class HintSheet {
  #context: PegContext;
  #options: SheetOptions;
  #pages: Page[] = [];
  #index = 0;

  constructor(context: PegContext, options: SheetOptions) {
    this.#context = context;
    this.#options = options;
    context.localizer.addEnglish(en);
    this.#writePages();
    this.turn(0);
  }

  get spotlight(): Spotlight {
    return this.#pages[this.#index].spotlight;
  }

  turn(by: number): void {
    const last = this.#pages.length - 1;
    this.#index = Math.max(0, Math.min(this.#index + by, last));
    const { title, spoken } = this.#pages[this.#index];
    this.#show(joined(this.#progress, title, spoken));
    if (this.#index === last) this.#options.onEnd?.();
  }

  /** Writes the pages in the language of this moment, and stays on the same one. */
  reword(): void {
    this.#writePages();
    this.#show('');
  }

  #writePages(): void {
    const { shown, words } = this.#context;
    this.#pages = this.#options.write(new PageWriter({ words, placeOf: peg => shown.placeOf(shown.board.pegs[peg]) }));
  }

  get #progress(): string {
    const [step, steps] = [this.#index, this.#pages.length - 1];
    return step && steps > 1 ? this.#context.words('stepOf', { step, steps }) : '';
  }

  #show(spoken: string): void {
    const { reason, title, text } = this.#pages[this.#index];
    const ways = this.#waysOn(this.#index, this.#pages.length - 1);
    const sheet = { progress: this.#progress, slot: reason && `learn-${reason}`, ...ways };
    const label = reason && this.#context.words('reason', { reason });
    const { onClose } = this.#options;
    this.#context.messages.show(() => ({ label, title, text: withLetters(text), sheet, onClose }), spoken);
  }

  #waysOn(step: number, steps: number): { back?: Action; forward: Action } {
    const { messages, words } = this.#context;
    const wayBack = this.#options.wayBack?.();
    const back = step ? { label: words('back'), run: () => this.turn(-1) } : undefined;
    if (step === steps) return { back, forward: wayBack ?? { label: words('gotIt'), run: () => messages.close() } };
    const label = words(step ? 'nextStep' : wayBack ? 'why' : 'explain');
    return { back: back ?? wayBack, forward: { label, run: () => this.turn(1) } };
  }
}
