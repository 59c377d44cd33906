// Finds a board of one grade. The daily boards come from here, so what a seed gives must never change.
import { measureLayout } from '../review/measures.js';
import { GRADES, type Grade, type Grading } from '../rules/grades.js';
import type { Layout } from '../rules/layout.js';
import type { Draft } from './draft.js';

/** Drawing is unbiased, so it is tried first, for about as long as it is likely to pay. */
const DRAWS: Record<Grade, number> = { easy: 12, medium: 60, hard: 60, fiendish: 60 };
const MOST_DRAWN_SPOTS = 1000;
const EASY_DRAFTS = 2;
const MOST_SMALL_SPOTS = 200;
const CLIMB_WORK = 300_000_000;
const TRY_WORK = 200;
/** A climb that gains nothing in this many moves starts again from another board. */
const PATIENCE = 1500;
/** Out of ten moves, how many are made beside a place where the board is tight already. */
const AIMED_MOVES = 8;
/** A move swaps two cells this near to one place. */
const REACH = 2;

const rankOf = (grade: Grade | null): number => (grade ? GRADES.indexOf(grade) : -1);

/** Repairs for single clues are many, and make mines clump. So the least clumped of a few such boards is kept. */
function repairToEasy(draft: Draft): boolean {
  const layouts: Layout[] = [];
  while (layouts.length < EASY_DRAFTS && draft.repair(false)) layouts.push(draft.layout);
  const clicks = layouts.map(layout => measureLayout(layout).threeBV);
  if (layouts.length) draft.rehearsal.layCells(layouts[clicks.indexOf(Math.max(...clicks))].mined);
  return layouts.length > 0;
}

/** A board that logic clears, no harder than `wanted`. Undefined if none was found. */
function findStart(draft: Draft, wanted: Grade): Grading | undefined {
  const { rehearsal } = draft;
  const enough = Math.min(rankOf(wanted), rankOf('hard'));
  for (let draws = rehearsal.mined.length > MOST_DRAWN_SPOTS ? 0 : DRAWS[wanted]; draws > 0; draws--) {
    draft.draw();
    const grading = rehearsal.grade(wanted);
    if (rankOf(grading.grade) >= enough) return grading;
  }
  return (wanted === 'easy' ? repairToEasy(draft) : draft.repair()) ? rehearsal.grade() : undefined;
}

/** Moves one mine at a time, and keeps each move that leaves the board as hard or harder, but not too hard. */
function climb(draft: Draft, wanted: Grade, from: Grading): Grading {
  const { rehearsal, minable, random } = draft;
  const { mined, knowledge } = rehearsal;
  const isMinable = new Set(minable);
  const offset = (): number => random(2 * REACH + 1) - REACH;
  const near = (spot: number): number => spot + offset() * knowledge.stride + offset();
  let [best, tight] = [from, [...rehearsal.tightSpots]];
  for (let idle = 0; best.grade !== wanted && idle < PATIENCE && rehearsal.work < CLIMB_WORK;) {
    // The last places to need a pair are those that no other part of the board can come round to.
    const place =
      tight.length && random(10) < AIMED_MOVES
        ? tight[Math.max(random(tight.length), random(tight.length))]
        : minable[random(minable.length)];
    const moved = [near(place), near(place)];
    rehearsal.spend(TRY_WORK);
    if (!moved.every(spot => isMinable.has(spot)) || mined[moved[0]] === mined[moved[1]]) continue;
    for (const spot of moved) rehearsal.toggle(spot);
    const grading = rehearsal.grade(wanted);
    const gain = grading.grade ? grading.stalls - best.stalls || rankOf(grading.grade) - rankOf(best.grade) : -1;
    idle = gain > 0 ? 0 : idle + 1;
    if (gain < 0) for (const spot of moved) rehearsal.toggle(spot);
    else [best, tight] = [grading, [...rehearsal.tightSpots]];
    draft.onProgress?.(Math.min(1, rehearsal.work / CLIMB_WORK));
  }
  return best;
}

function search(draft: Draft, wanted: Grade): Grade | undefined {
  let nearest: Grade | undefined;
  while (nearest !== wanted && draft.rehearsal.work < CLIMB_WORK) {
    const start = findStart(draft, wanted);
    if (!start) return nearest ?? (wanted === 'easy' && draft.repair() ? draft.rehearsal.grade().grade! : undefined);
    const { grade } = climb(draft, wanted, start);
    if (rankOf(grade) > rankOf(nearest ?? null)) nearest = grade!;
  }
  return nearest;
}

/** Gives `wanted` if the draft now has that grade; or else the nearest grade that was seen, if any was. */
export function steerToGrade(draft: Draft, wanted: Grade): Grade | undefined {
  const nearest = search(draft, wanted);
  if (nearest !== wanted || wanted === 'easy' || draft.rehearsal.mined.length > MOST_SMALL_SPOTS) return nearest;
  // A small board that takes thought tends to take more clicks too, so the shorter of two is kept.
  const first = draft.layout;
  const isShorter =
    search(draft, wanted) === wanted && measureLayout(draft.layout).threeBV < measureLayout(first).threeBV;
  if (!isShorter) draft.rehearsal.layCells(first.mined);
  return wanted;
}
