import type { Layout } from './layout.js';
import { randomLayout, type LayoutOptions } from './random-layout.js';
import type { Size } from './size.js';

/** The settings of a game that choose how it is dealt. */
export interface DealSettings {
  noGuess: boolean;
}

interface Deal {
  /** The setting that asks for it. The first row whose setting is on is used, and the last needs none. */
  setting?: keyof DealSettings;
  /** Lays the mines at once; or names the solver's job that searches for a layout, which takes time and may fail. */
  layout: ((options: LayoutOptions & { opening: boolean }) => Layout) | 'noGuessLayout';
  /** Where a strong player begins. */
  bestStart(size: Size): number;
}

/** The ways to deal a board. Their names are those of the statistics and of the CSV. */
export const DEALS = {
  'no-guess': {
    setting: 'noGuess',
    layout: 'noGuessLayout',
    // An opening is largest in the middle.
    bestStart: ({ width, height }) => (height >> 1) * width + (width >> 1),
  },
  classic: { layout: randomLayout, bestStart: () => 0 },
} satisfies Record<string, Deal>;

export type DealName = keyof typeof DEALS;

const ROWS = Object.entries(DEALS) as [DealName, Deal][];

export const dealOf = (settings: DealSettings): DealName =>
  ROWS.find(([, { setting }]) => !setting || settings[setting])![0];

/** The settings that ask for one way to deal, and for no other. */
export const settingsFor = (deal: DealName): DealSettings =>
  Object.assign({}, ...ROWS.map(([name, { setting }]) => setting && { [setting]: name === deal }));
