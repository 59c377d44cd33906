import { FLAGGED } from '../../../mines/rules/position.js';
import { withLetters } from '../../../page/letters.js';
import type { PlayedMove } from '../../shared/game.js';
import type { Action } from '../../shared/panel.js';
import { opensCells } from '../moves.js';
import type { Page } from './pages/page.js';
import { joined } from '../../../page/language.js';
import { en } from './pages/en.js';
import { PageWriter } from './pages/writer.js';
import type { MineContext } from '../context.js';

const DIMMED = { part: 'dimmed' };

export type Write = (writer: PageWriter) => Page[];

/** One explanation, shown a page at a time: its words in the sheet, and its cells in a spotlight above that. */
export class HintSheet {
  #context: MineContext;
  #write: Write;
  #onClose: () => void;
  #pages: Page[] = [];
  #index = 0;

  constructor(context: MineContext, write: Write, onClose: () => void) {
    context.localizer.addEnglish(en);
    this.#onClose = onClose;
    this.#context = context;
    this.#write = write;
  }

  get atEnd(): boolean {
    return this.#index === this.#pages.length - 1;
  }

  /** Writes the pages for the flags as they are now, and shows the current one. */
  open(speaks = true): void {
    const { shown, words, speech } = this.#context;
    this.#pages = this.#write(new PageWriter(shown.position, { words, placeOf: speech.placeOf }));
    this.#index = Math.min(this.#index, this.#pages.length - 1);
    this.#show(speaks);
  }

  turn(by: number): void {
    this.#index = Math.max(0, Math.min(this.#index + by, this.#pages.length - 1));
    this.#show(true);
  }

  partsOf(cell: number): string[] {
    return this.#pages[this.#index].marks.get(cell)?.part?.split(' ') ?? [];
  }

  /** A flag opens nothing, so the explanation still holds. It stays for a flag that follows it, put on or taken off. */
  readonly isFollowedBy = ({ move, cell }: PlayedMove): boolean => {
    if (opensCells(move.type)) return false;
    if (this.#context.shown.position.codes[cell] !== FLAGGED)
      return this.#pages.some(({ marks }) => marks.get(cell)?.part?.split(' ').includes('safe'));
    const isShownMine = this.#pages[this.#index].marks.get(cell)?.mark === 'mine';
    return isShownMine && this.partsOf(cell).some(part => part === 'mined' || part === 'known');
  };

  #show(speaks: boolean): void {
    const { annotations, messages, grid, words } = this.#context;
    const { label, technique, title, text, spoken, marks, subjects, about } = this.#pages[this.#index];
    const skipped = this.#pages[0].onlyPoints ? 1 : 0;
    const [step, steps] = [this.#index + 1 - skipped, this.#pages.length - skipped];
    const progress = step > 0 && steps > 1 ? words('stepOf', { step, steps }) : '';
    const sheet = {
      progress,
      slot: technique && `learn-${technique}`,
      back: this.#backward(),
      forward: this.#forward(),
    };
    messages.show(
      () => ({ label, title, text: withLetters(text), sheet, outlasts: this.isFollowedBy, onClose: this.#onClose }),
      speaks ? joined(progress, spoken) : '',
    );
    annotations.set('hint', marks.size ? cell => marks.get(cell) ?? DIMMED : undefined);
    grid.keepInView({ cells: subjects, also: about, hasSmallPrint: subjects.some(cell => marks.get(cell)?.badge) });
  }

  #backward(): Action {
    const { words, hints } = this.#context;
    return this.#index ? { label: words('back'), run: () => this.turn(-1) } : { label: words('why'), run: hints.pick };
  }

  #forward(): Action {
    const { words, messages } = this.#context;
    if (this.atEnd) return { label: words('gotIt'), run: () => messages.close() };
    return {
      label: words(this.#pages[this.#index].onlyPoints ? 'explain' : 'nextStep'),
      run: () => this.turn(1),
    };
  }
}
