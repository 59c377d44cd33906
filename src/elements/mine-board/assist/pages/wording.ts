import type { PositionData } from '../../../../mines/rules/position.js';
import type { Clue } from './en.js';
import type { MineWords } from '../../locales/index.js';
import { circledLetterOf, letterOf } from '../../../../page/letters.js';

/** More places than this are no help to the ear. */
const MOST_PLACES_SPOKEN = 8;

export interface Voice {
  words: MineWords;
  placeOf(cell: number): string;
}

/** Words one page, for the eye or for the ear. */
export class Wording {
  readonly words: MineWords;
  readonly aloud: boolean;
  readonly placeOf: Voice['placeOf'];
  #position: PositionData;
  #lettered: number[];

  /** `lettered` are the clues in the order of their letters. */
  constructor(voice: Voice, position: PositionData, lettered: number[], aloud: boolean) {
    this.words = voice.words;
    this.aloud = aloud;
    this.placeOf = voice.placeOf;
    this.#position = position;
    this.#lettered = lettered;
  }

  readonly clue = (cell: number): Clue => {
    const index = this.#lettered.indexOf(cell);
    const letter = index < 0 ? '' : (this.aloud ? letterOf : circledLetterOf)(index);
    return {
      number: this.#position.codes[cell],
      place: this.aloud ? this.placeOf(cell) : '',
      letter,
      ...(this.#position.neighbourhood && { inPuzzle: true }),
    };
  };

  /** Says where cells are, which the eye has no need of. */
  places(key: 'safeAt' | 'minesAt' | 'sharedAt' | 'cellsAt', cells: number[]): string {
    const places = cells.slice(0, MOST_PLACES_SPOKEN).map(this.placeOf);
    return this.aloud && cells.length ? this.words(key, { places, more: cells.length - places.length }) : '';
  }
}
