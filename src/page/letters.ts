// An explanation names a clue by a letter, which has one colour on the board and in the text.
import { html, type TemplateResult } from 'lit';

export const LETTERS = 26;
const TONES = 'abcd';
const CIRCLED_A = 0x24b6;

export const letterOf = (index: number): string => (index < LETTERS ? String.fromCharCode(65 + index) : '');

export const circledLetterOf = (index: number): string =>
  index < LETTERS ? String.fromCharCode(CIRCLED_A + index) : '';

/** The part that gives a clue its colour. */
export const toneOf = (index: number): string => `tone-${TONES[index % TONES.length]}`;

/** Draws each circled letter of `text` in its clue's colour. */
export const withLetters = (text: string): (string | TemplateResult)[] =>
  text.split(/([Ⓐ-Ⓩ])/).map((piece, place) => {
    const index = piece.charCodeAt(0) - CIRCLED_A;
    return place % 2 ? html`<b class="letter ${toneOf(index)}">${letterOf(index)}</b>` : piece;
  });
