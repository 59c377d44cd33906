import { circledLetterOf, LETTERS } from '../../../../page/letters.js';
import type { PegReason } from '../../../../pegs/reasons/explain.js';
import type { Spotlight } from '../../grid/spotlight.js';
import type { PegWords } from '../../locales/index.js';

/** One screenful of an explanation. */
export interface Page {
  reason?: PegReason;
  title?: string;
  /** A peg is named by a circled letter, from Ⓐ on. */
  text: string;
  /** The same for a screen reader, with places. */
  spoken: string;
  spotlight: Spotlight;
}

export interface Voice {
  words: PegWords;
  placeOf(peg: number): string;
  /** The peg that each letter stands for, from the first page to the last. */
  letters: number[];
}

/** More places than this are no help to the ear. */
const MOST_PLACES_SPOKEN = 8;

/** `write` is given the way to name a peg: by its letter for the eye, and by its place for the ear. */
export function pageOf(
  { words, placeOf, letters }: Voice,
  spotlight: Spotlight,
  write: (name: (peg: number) => string) => string,
  more: Pick<Page, 'reason' | 'title'> = {},
): Page {
  const { lettered: named = [], area = [] } = spotlight;
  for (const peg of named.filter(each => !letters.includes(each))) {
    // Only when the alphabet has run out does a letter go to another peg.
    const free = letters.length < LETTERS ? letters.length : letters.findIndex(each => !named.includes(each));
    letters[free] = peg;
  }
  const lettered = letters.map(peg => (named.includes(peg) ? peg : -1));
  const places = area.slice(0, MOST_PLACES_SPOKEN).map(placeOf);
  const spoken = write(peg => words('pegAt', { place: placeOf(peg) })).replace(/(?<=^|\. )\p{Ll}/gu, letter =>
    letter.toUpperCase(),
  );
  return {
    ...more,
    spotlight: { ...spotlight, lettered },
    text: write(peg => circledLetterOf(lettered.indexOf(peg))),
    spoken: area.length ? `${spoken} ${words('areaAt', { places, more: area.length - places.length })}` : spoken,
  };
}
