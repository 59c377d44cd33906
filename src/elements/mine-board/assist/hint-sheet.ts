import { FLAGGED, type PositionData } from '../../../mines/rules/position.js';
import { withLetters } from '../../../page/letters.js';
import type { PlayedMove } from '../../shared/game.js';
import type { Messages } from '../../shared/messages.js';
import type { Action } from '../../shared/panel.js';
import type { Annotations } from '../annotations.js';
import type { Focus } from '../grid/mine-grid.js';
import { opensCells } from '../moves.js';
import type { Page } from './pages/page.js';
import { joined } from '../../../page/language.js';
import { additionsTo } from '../../shared/localizer.js';
import { type Voice } from './pages/wording.js';
import { PageWriter } from './pages/writer.js';

const DIMMED = { part: 'dimmed' };

export type Write = (writer: PageWriter) => Page[];

export interface SheetNeeds {
  shown: { readonly position: PositionData };
  annotations: Pick<Annotations, 'set'>;
  messages: Pick<Messages, 'show' | 'close'>;
  grid: { keepInView(focus: Focus | undefined): void };
  voice: Voice;
  /** Lets the player choose a cell to ask about. */
  pick(): void;
  onClose(): void;
}

/** One explanation, shown a page at a time: its words in the sheet, and its cells in a spotlight above that. */
export class HintSheet {
  #needs: SheetNeeds;
  #write: Write;
  #pages: Page[] = [];
  #index = 0;

  constructor(needs: SheetNeeds, write: Write) {
    this.#needs = needs;
    this.#write = write;
  }

  get atEnd(): boolean {
    return this.#index === this.#pages.length - 1;
  }

  /** Writes the pages for the flags as they are now, and shows the current one. */
  open(speaks = true): void {
    this.#pages = this.#write(new PageWriter(this.#needs.shown.position, this.#needs.voice));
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
    if (this.#needs.shown.position.codes[cell] !== FLAGGED)
      return this.#pages.some(({ marks }) => marks.get(cell)?.part?.split(' ').includes('safe'));
    const isShownMine = this.#pages[this.#index].marks.get(cell)?.mark === 'mine';
    return isShownMine && this.partsOf(cell).some(part => part === 'mined' || part === 'known');
  };

  #show(speaks: boolean): void {
    const { annotations, messages, grid, voice, onClose } = this.#needs;
    const { label, technique, title, text, spoken, marks, subjects, about } = this.#pages[this.#index];
    const skipped = this.#pages[0].onlyPoints ? 1 : 0;
    const [step, steps] = [this.#index + 1 - skipped, this.#pages.length - skipped];
    const progress = step > 0 && steps > 1 ? voice.words('stepOf', { step, steps }) : '';
    const sheet = {
      progress,
      slot: technique && `learn-${technique}`,
      back: this.#backward(),
      forward: this.#forward(),
    };
    messages.show(
      () => ({ label, title, text: withLetters(text), sheet, outlasts: this.isFollowedBy, onClose }),
      speaks ? joined(progress, spoken) : '',
    );
    annotations.set('hint', marks.size ? cell => marks.get(cell) ?? DIMMED : undefined);
    grid.keepInView({ cells: subjects, also: about, hasSmallPrint: subjects.some(cell => marks.get(cell)?.badge) });
  }

  #backward(): Action | undefined {
    const additions = additionsTo('nextStep', this.#needs.voice);
    if (this.#index) return { label: additions('back') || '‹', run: () => this.turn(-1) };
    const label = additions('why');
    return label ? { label, run: this.#needs.pick } : undefined;
  }

  #forward(): Action {
    const { voice, messages } = this.#needs;
    if (this.atEnd)
      return { label: additionsTo('close', voice)('gotIt') || voice.words('close'), run: () => messages.close() };
    return {
      label: voice.words(this.#pages[this.#index].onlyPoints ? 'explain' : 'nextStep'),
      run: () => this.turn(1),
    };
  }
}
