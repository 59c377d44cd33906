import { RECIPES, type DrillName } from '../../coach/recipes.js';
import { anyText, between, checkedText, choice, type OptionTable } from '../../page/options.js';
import { SHARED_OPTIONS } from '../../page/shared-options.js';

const { heading, theme } = SHARED_OPTIONS;

export const DRILL_OPTIONS = {
  /** A title above the exercises, which is also their accessible name. */
  heading,
  /** As for a board. */
  theme,
  /** What the exercises are on. */
  technique: choice(Object.keys(RECIPES) as DrillName[]),
  /** How many there are. */
  count: between(1, 100, 5),
  /** The same seed gives the same exercises, within a release. Without one, they are random. */
  seed: anyText(),
  /**
   * Your own exercises, in place of `technique` and `count`: `.mine` positions, each with `/` between its lines, parted by
   * spaces or commas. Each asks for a safe cell, or if none can be proved, for a mine.
   */
  positions: checkedText(''),
} satisfies OptionTable;
