import { PAGE_CLOCK } from '../../page/stamp.js';
import { touches } from '../../pegs/board.js';
import { afterStroke, joins, takesPencil, withEdits, withMarks } from '../../pegs/pencil-strokes.js';
import { marksIn, type PencilMark } from '../../pegs/pencil.js';
import type { PegRecord } from '../../pegs/record.js';
import type { PegContext } from './context.js';

/** The player's pencil and its marks. A peg is its index. */
export class Pencil {
  #context: PegContext;
  #inHand = false;
  #from?: number;
  /** The marks before each stroke since the last flip, and the stroke's pegs. */
  #strokes: { before: PencilMark[]; pegs?: number[] }[] = [];

  constructor(context: PegContext) {
    this.#context = context;
  }

  putAway(): void {
    this.#inHand = false;
    this.#from = undefined;
    this.forgetStrokes();
  }

  /** Once a peg is flipped, Undo takes back the flip. */
  forgetStrokes(): void {
    this.#strokes = [];
  }

  get exists(): boolean {
    return takesPencil(this.#context.game.session.record.settings.rules);
  }

  get canDraw(): boolean {
    const { game, options } = this.#context;
    return this.exists && game.session.open && game.session.game.board !== undefined && !options.values.readOnly;
  }

  get inHand(): boolean {
    return this.#inHand && this.canDraw;
  }

  /** The peg that was touched first, from which a touch on a neighbour draws. */
  get from(): number | undefined {
    return this.canDraw && this.#from !== undefined && this.#context.shown.isInPlay(this.#from)
      ? this.#from
      : undefined;
  }

  /** Those between flipped pegs too, which an undo brings back. */
  get marks(): PencilMark[] {
    const { game, shown } = this.#context;
    return marksIn(game.session.record.pencil, shown.board);
  }

  toggle(): void {
    const { host, shown, messages, words } = this.#context;
    this.#inHand = !this.#inHand;
    this.#from = undefined;
    if (this.#inHand)
      messages.show(() => ({ text: words(shown.board.rules === 'trail' ? 'trailPencil' : 'tallyPencil') }));
    else messages.close();
    host.requestUpdate();
  }

  /** A neighbour of the peg that was touched first gets the next mark, as a stroke between the two would give. */
  touch(peg: number): void {
    const { host, shown, messages, words } = this.#context;
    const { from } = this;
    if (from !== undefined && this.stroke(from, peg)) return;
    this.#from = peg === from || !shown.isInPlay(peg) ? undefined : peg;
    messages.say(words(this.#from === undefined ? 'pencilLifted' : 'pencilFrom'));
    host.requestUpdate();
  }

  /** Says whether it drew. */
  stroke(from: number, to: number): boolean {
    this.#from = undefined;
    const { shown, messages, words } = this.#context;
    const { pegs, rules } = shown.board;
    if (!this.canDraw || !touches(pegs[from], pegs[to]) || !shown.isInPlay(from) || !shown.isInPlay(to)) return false;
    const pencil = afterStroke(this.marks, rules!, from, to);
    const mark = pencil.find(each => joins(each, from, to));
    this.#strokes.push({ before: this.marks, pegs: [from, to] });
    this.#draw(pencil);
    const [first, second] = (mark ?? [from, to]).slice(0, 2).map(peg => shown.placeOf(pegs[peg as number]));
    messages.say(words('drawn', { kind: mark?.[2], first, second }));
    return true;
  }

  get canUndo(): boolean {
    return this.canDraw && this.#strokes.length > 0;
  }

  undo(): void {
    this.#draw(this.#strokes.pop()!.before);
    this.#context.messages.say(this.#context.words('strokeUndone'));
  }

  /** Whether the last stroke went from `to` to `from`. */
  wouldRetrace(from: number, to: number): boolean {
    return String(this.#strokes.at(-1)?.pegs) === String([to, from]);
  }

  clear(): void {
    this.#strokes.push({ before: this.marks });
    this.#draw([]);
    this.#context.messages.say(this.#context.words('drawn', { first: '', second: '' }));
  }

  /** Adds what a hint has found, and rubs out what it has shown to be wrong. */
  keep(found: PencilMark[], wrong: PencilMark[]): void {
    const right = this.marks.filter(mark => !wrong.some(([from, to]) => joins(mark, from, to)));
    if (!this.canDraw || !(found.length + wrong.length)) return;
    this.#strokes = [];
    this.#draw(withMarks(right, found));
  }

  #draw(pencil: PencilMark[]): void {
    const { game, shown } = this.#context;
    game.note(withEdits(game.session.record as PegRecord, pencil, shown.board, PAGE_CLOCK.date()));
  }
}
