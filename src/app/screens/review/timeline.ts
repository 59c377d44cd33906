import { html, type TemplateResult } from 'lit';
import type { ReviewedMove } from '../../../mines/review/review.js';
import { isGuess } from './verdicts.js';

/** Marks any closer together than this many to a timeline would hide each other. */
const PLACES = 200;
const LEAST_GRAVE_FIRST = ['forced-guess', 'needless-guess', 'provable-mine'];

/** A mark for each move that was not certain. Of those that fall on one place, only the gravest is drawn. */
export function renderMarks(moves: ReviewedMove[]): TemplateResult[] {
  const gravity = (index: number): number => LEAST_GRAVE_FIRST.indexOf(moves[index].verdict!);
  const byPlace = new Map<number, number>();
  moves.forEach((move, index) => {
    const place = Math.floor((PLACES * index) / moves.length);
    if (isGuess(move) && (!byPlace.has(place) || gravity(index) > gravity(byPlace.get(place)!)))
      byPlace.set(place, index);
  });
  return Array.from(
    byPlace.values(),
    index =>
      html`<i class=${moves[index].verdict!} .style=${`inset-inline-start:${(100 * index) / moves.length}%`}></i>`,
  );
}
