import { oneOf, refuse } from '../../core/checks.js';
import { FlagstoneError } from '../../core/errors.js';
import { because } from '../refusals.js';
import { sizeOf } from '../rules/field.js';
import { GRADES, type Grade, type Grading } from '../rules/grades.js';
import { checkLayout, type Layout } from '../rules/layout.js';
import { checkLayoutOptions, type LayoutOptions } from '../rules/random-layout.js';
import { levelOf } from '../rules/size.js';
import { withWorkbench } from '../solver/workbench.js';
import { Draft } from './draft.js';
import { Rehearsal } from './rehearsal.js';
import { steerToGrade } from './steer.js';

export interface NoGuessOptions extends LayoutOptions {
  grade?: Grade;
}

/** The levels that are drawn until one needs no guess. A size's way is fixed, since it decides what a seed gives. */
const ALWAYS_DRAWN = ['beginner', 'intermediate', 'expert'];

/** How often to draw a fresh board before repairing one. Drawing is unbiased, but pays only on small or sparse boards. */
function drawsFor(options: LayoutOptions): number {
  const cells = options.width * options.height;
  if (ALWAYS_DRAWN.includes(levelOf(options)!)) return 100_000;
  return cells <= 36 || (cells <= 480 && options.mines <= cells * 0.21) ? 300 : 0;
}

function findAny(draft: Draft, draws: number): boolean {
  for (; draws > 0; draws--) {
    draft.draw();
    if (draft.rehearsal.clearsByLogic()) return true;
  }
  return draft.repair();
}

/** `onProgress` is told, now and then, what share of the budget is spent. */
function generateNoGuess(options: NoGuessOptions, onProgress?: (share: number) => void): Layout {
  checkLayoutOptions(options);
  const { width, height, mines, grade } = options;
  if (grade !== undefined) oneOf('grade', grade, GRADES);
  return withWorkbench(options, bench => {
    const draft = new Draft(bench, options, onProgress);
    const nearest = grade && steerToGrade(draft, grade);
    if (grade ? nearest === grade : findAny(draft, drawsFor(options))) return draft.layout;
    const size = { width, height, mines };
    const reason = nearest
      ? because('gradeUnavailable', { ...size, grade, nearest })
      : because('noGuessUnavailable', size);
    throw new FlagstoneError('no-guess-unavailable', reason);
  });
}

/**
 * A layout that logic clears from `start`, of exactly the `grade` if one is given. The same on every device; at the
 * levels, in every release too.
 */
export function noGuessLayout(options: NoGuessOptions): Layout {
  return generateNoGuess(options);
}

/** How hard the thinking is from the layout's start cell. */
export function gradeLayout(layout: Layout): Grading {
  const { mined, start = refuse(because('noStart')) } = checkLayout(layout);
  return withWorkbench(layout, bench => {
    const rehearsal = new Rehearsal(bench, sizeOf(layout), start);
    rehearsal.layCells(mined);
    return rehearsal.grade();
  });
}

/** A layout for a game, with the grade that it turned out to have. */
export function dealNoGuess(
  options: NoGuessOptions,
  onProgress?: (share: number) => void,
): { layout: Layout; boardGrade?: Grade } {
  const layout = generateNoGuess(options, onProgress);
  return { layout, boardGrade: options.grade ?? gradeLayout(layout).grade ?? undefined };
}
