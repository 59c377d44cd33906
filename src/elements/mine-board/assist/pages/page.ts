import type { CellMark } from '../../annotations.js';

/** One screenful of an explanation. */
export interface Page {
  /** The name of the technique. */
  label?: string;
  title?: string;
  /** A clue is named by a circled letter, from Ⓐ on. */
  text: string;
  /** The same reasoning for a screen reader, with places. */
  spoken: string;
  /** The cells in the spotlight. The rest are dimmed. */
  marks: Map<number, CellMark>;
  /** Those of them that must be in view, the most important first. */
  subjects: number[];
  /** The cell that was asked about or played, which is kept in view too where there is room. */
  about?: number;
  /** It shows where to look, and gives no answer yet. */
  onlyPoints?: boolean;
}

const [LETTERS, TONES] = [26, 'abcd'];
const CIRCLED_A = 0x24b6;

export const letterOf = (index: number): string => (index < LETTERS ? String.fromCharCode(65 + index) : '');

export const circledLetterOf = (index: number): string =>
  index < LETTERS ? String.fromCharCode(CIRCLED_A + index) : '';

/** The part that gives a clue its colour. */
export const toneOf = (index: number): string => `tone-${TONES[index % TONES.length]}`;

/** A page's text in pieces: runs of words, and the index of each clue that is named between them. */
export const splitAtLetters = (text: string): (string | number)[] =>
  text.split(/([Ⓐ-Ⓩ])/).map((piece, index) => (index % 2 ? piece.charCodeAt(0) - CIRCLED_A : piece));
