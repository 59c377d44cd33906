import type { CellFace } from '../../mines/rules/field.js';
import type { Words } from '../shared/strings.js';
import type { CellArtist } from './painter.js';
import type { mineStrings } from './strings.js';
import { shape } from './svg.js';

/** What the solver, or the `start` attribute, has to say about a cell. */
export interface CellNote {
  /** Further parts of the cell. */
  part?: string;
  /** Drawn in place of a covered cell's face: the name of a drawing, or a short text. */
  mark?: string;
  /** Added to what a screen reader says. */
  spoken?: string;
}

export interface Scene {
  face(cell: number): CellFace;
  note(cell: number): CellNote | undefined;
  isPressed(cell: number): boolean;
  /** How long a cell that has just opened waits for the ripple, if it does. */
  rippleDelayMs(cell: number): number | undefined;
}

export interface Marks {
  digits: string[];
  /** Empty for the drawing. */
  mine: string;
  flag: string;
}

const POLE = 'M8 4v16';
const PENNANT = 'M9 4.5l10 4.5-10 4.5z';
const SPIKES = 'M12 4v16M4 12h16M6.5 6.5l11 11m0-11l-11 11';
const BALL = 'M12 7.5a4.5 4.5 0 1 0 .01 0z';

/** Each drawing as its solid shape and its lines. */
const DRAWINGS: Record<string, [solid: string, lines: string]> = {
  flagged: [PENNANT, POLE],
  wrong: [PENNANT, `${POLE}M3 3l18 18m0-18L3 21`],
  mine: [BALL, SPIKES],
  hit: ['M12 1l2.5 6.5L21 4l-3 6.5 5 2.5-6 2 2.5 6.5-6-3.5-3 5-1.5-6-6.5 2.5L6 14l-5-3.5L7 9 5 2.5 10 6z', ''],
  tick: ['', 'M5 12.5l5 5 9-10'],
  dot: ['M12 9a3 3 0 1 0 .01 0z', ''],
  target: ['M12 10.5a1.5 1.5 0 1 0 .01 0z', 'M12 4.5a7.5 7.5 0 1 0 .01 0z'],
};

const drawn = new Map<string, Node>();

function drawing(name: string): Node {
  if (!drawn.has(name)) {
    const paths = DRAWINGS[name].map(d => shape('path', { d }));
    drawn.set(name, shape('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, ...paths));
  }
  return drawn.get(name)!.cloneNode(true);
}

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

/** Draws cells. Each holds real text, since VoiceOver on iOS skips one that has only a label. */
export class Artist implements CellArtist {
  marks!: Marks;
  #scene: Scene;
  #words: Words<typeof mineStrings>;

  constructor(scene: Scene, words: Words<typeof mineStrings>) {
    this.#scene = scene;
    this.#words = words;
  }

  key(cell: number): string | number {
    const face = this.#scene.face(cell);
    const note = this.#scene.note(cell);
    const pressed = this.#scene.isPressed(cell);
    return note || pressed ? `${face}${pressed}${note?.part}${note?.mark}${note?.spoken}` : face;
  }

  /** What a screen reader says of a cell. */
  describe(cell: number): string {
    const face = this.#scene.face(cell);
    const name = typeof face === 'string' ? this.#words(face) : face ? String(face) : this.#words('blank');
    const spoken = this.#scene.note(cell)?.spoken;
    return spoken ? `${name}, ${spoken}` : name;
  }

  draw(element: HTMLElement, cell: number): void {
    const face = this.#scene.face(cell);
    const note = this.#scene.note(cell);
    const open = typeof face === 'number';
    const state = open ? 'open' : face === 'question' ? 'covered question' : face;
    const delayMs = open ? this.#scene.rippleDelayMs(cell) : undefined;
    element.setAttribute(
      'part',
      `cell ${state}${this.#scene.isPressed(cell) ? ' pressed' : ''}${note?.part ? ` ${note.part}` : ''}`,
    );
    const text = this.describe(cell);
    const mark = this.#markOf(face, note);
    element.className = `${face && open ? `n${face}` : ''}${mark ? '' : ' mute'}${delayMs === undefined ? '' : ' ripple'}`;
    if (delayMs !== undefined) element.style.animationDelay = `${delayMs}ms`;
    if (!mark || mark === text) element.textContent = text;
    else element.replaceChildren(typeof mark === 'string' ? glyph(mark) : mark, span('mute', text));
  }

  #markOf(face: CellFace, note?: CellNote): string | Node {
    if (typeof face === 'number') return face ? this.marks.digits[face - 1] : '';
    if (face === 'covered' || face === 'question') {
      const mark = note?.mark ?? (face === 'question' ? '?' : '');
      return mark in DRAWINGS ? drawing(mark) : mark;
    }
    return (face === 'mine' || face === 'hit' ? this.marks.mine : this.marks.flag) || drawing(face);
  }
}
