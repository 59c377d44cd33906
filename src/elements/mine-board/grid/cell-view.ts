import type { CellFace } from '../../../mines/rules/field.js';
import { splitDigits, type MineValues } from '../../../page/mine-board/options.js';
import type { CellMark } from '../annotations.js';
import type { MineWords } from '../locales/index.js';
import type { NumberStanding } from '../shown-board.js';
import { drawing } from './drawings.js';

/** The marks that are drawn. Any other is written as it is. */
const DRAWN_MARKS = ['tick', 'dot', 'mine', 'target'];

interface Scene {
  faceOf(cell: number): CellFace;
  markOn(cell: number): CellMark | undefined;
  isPressed(cell: number): boolean;
  /** In a puzzle a zero may have covered cells, so it is a number like any other. */
  showsZero(): boolean;
  standingOf(cell: number): NumberStanding;
  placeOf(cell: number): { x: number; y: number };
  /** How long a cell that has just opened waits for the ripple, if it does. */
  rippleDelayMs(cell: number): number | undefined;
}

/** One of four tones, scattered so that no pattern shows. It depends on the place alone, so it gives nothing away. */
const toneAt = ({ x, y }: { x: number; y: number }): number =>
  Math.imul(Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b), 0x27d4eb2f) >>> 30;

function span(className: string, text: string): HTMLElement {
  return Object.assign(document.createElement('span'), { className, textContent: text });
}

function glyph(text: string): HTMLElement {
  const element = span('glyph', text);
  element.setAttribute('aria-hidden', 'true');
  const length = [...text].length;
  if (length > 1 && /^[ -\u07ff]+$/.test(text)) element.style.fontSize = `${Math.min(0.75, 2.5 / length)}em`;
  return element;
}

const nodeOf = (mark: string | Element): Element => (typeof mark === 'string' ? glyph(mark) : mark);

function setOrRemove(element: HTMLElement, attribute: string, value: string | undefined): void {
  if (value) element.setAttribute(attribute, value);
  else element.removeAttribute(attribute);
}

/** Draws cells. Each holds real text, since VoiceOver on iOS skips one that has only a label. */
export class CellView {
  #words: MineWords;
  #scene: Scene;
  #recedes = false;
  /** A mine or a flag with no text is a drawing. */
  #glyphs = { digits: [] as string[], mine: '', flag: '' };

  constructor(words: MineWords, scene: Scene) {
    this.#words = words;
    this.#scene = scene;
  }

  restyle({ theme, digitChars, mineChar, flagChar, finishedNumbers }: MineValues): void {
    this.#recedes = finishedNumbers === 'recede' && theme !== 'plain';
    const [mine, flag] = theme === 'plain' ? 'MF' : ['', ''];
    this.#glyphs = { digits: splitDigits(digitChars), mine: mineChar || mine, flag: flagChar || flag };
  }

  /** Differs whenever what `draw` makes would. */
  key(cell: number): string | number {
    const face = this.#scene.faceOf(cell);
    const note = this.#scene.markOn(cell);
    const pressed = this.#scene.isPressed(cell);
    const standing = this.#standingOf(cell, face);
    const look = standing ? `${standing}${face}` : face || (this.#scene.showsZero() ? 'zero' : 0);
    return note || pressed ? `${look}|${pressed}|${note?.part}|${note?.mark}|${note?.badge}|${note?.label}` : look;
  }

  /** What a screen reader says of a cell. */
  describe(cell: number): string {
    const face = this.#scene.faceOf(cell);
    const name =
      typeof face === 'string'
        ? this.#words(face)
        : face || this.#scene.showsZero()
          ? String(face)
          : this.#words('blank');
    const broken = this.#standingOf(cell, face) === 'broken' && this.#words('tooManyFlags');
    return [name, broken, this.#scene.markOn(cell)?.label].filter(Boolean).join(', ');
  }

  draw(element: HTMLElement, cell: number): void {
    const face = this.#scene.faceOf(cell);
    const note = this.#scene.markOn(cell);
    const open = typeof face === 'number' || face === 'hidden';
    const standing = this.#standingOf(cell, face);
    const state = open
      ? `open${standing === 'broken' ? ' broken' : face === 'hidden' ? ' hidden' : ''}`
      : face === 'question'
        ? 'covered question'
        : face;
    const delayMs = open ? this.#scene.rippleDelayMs(cell) : undefined;
    element.setAttribute(
      'part',
      `cell ${state}${this.#scene.isPressed(cell) ? ' pressed' : ''}${note?.part ? ` ${note.part}` : ''}`,
    );
    const text = this.describe(cell);
    const mark = this.#markOf(face, note);
    const flaggedToo = face === 'flagged' && note?.mark;
    element.className = [
      open ? `n${face}` : `stone${toneAt(this.#scene.placeOf(cell))}`,
      standing === 'finished' && 'receded',
      !mark && 'mute',
      note && 'marked',
      face === 'flagged' && 'flag',
      flaggedToo && 'flagged-too',
      delayMs !== undefined && 'ripple',
    ]
      .filter(Boolean)
      .join(' ');
    setOrRemove(element, 'data-letter', open ? note?.mark : undefined);
    setOrRemove(element, 'data-badge', note?.badge);
    if (delayMs !== undefined) element.style.animationDelay = `${delayMs}ms`;
    if (!mark || mark === text) element.textContent = text;
    else element.replaceChildren(nodeOf(mark), span('mute', text));
    // No mark is hidden under a flag: the flag moves to a corner.
    if (flaggedToo) element.insertBefore(nodeOf(this.#markOf(face)), element.lastChild).classList.add('corner');
  }

  #standingOf(cell: number, face: CellFace): NumberStanding {
    const standing =
      typeof face === 'number' && (face || this.#scene.showsZero()) ? this.#scene.standingOf(cell) : undefined;
    return standing === 'finished' && !this.#recedes ? undefined : standing;
  }

  #markOf(face: CellFace, note?: CellMark): string | Element {
    if (typeof face === 'number') return face ? this.#glyphs.digits[face - 1] : this.#scene.showsZero() ? '0' : '';
    if (face === 'hidden') return '?';
    if (face === 'covered' || face === 'question' || (face === 'flagged' && note?.mark)) {
      const mark = note?.mark ?? (face === 'question' ? '?' : '');
      return DRAWN_MARKS.includes(mark) ? drawing(mark) : mark;
    }
    return (face === 'mine' || face === 'hit' ? this.#glyphs.mine : this.#glyphs.flag) || drawing(face);
  }
}
