import type { Grade } from './grades.js';
import type { Layout } from './layout.js';
import { randomLayout, type LayoutOptions } from './random-layout.js';
import type { Size } from './size.js';

/** The settings of a game that choose how it is dealt. */
export interface DealSettings {
  /** Logic alone clears the layout from its start cell. */
  noGuess: boolean;
  /** A guess that was forced never hits a mine. */
  forgiving?: boolean;
  /** The grade that was asked for. */
  grade?: Grade;
}

interface Deal {
  /** The setting that asks for it. The first row whose setting is on is used, and the last needs none. */
  setting?: 'noGuess' | 'forgiving';
  /** Lays the mines at once; or names the solver's job that searches for a layout, which takes time and may fail. */
  layout: ((options: LayoutOptions & { opening: boolean }) => Layout) | 'dealNoGuess';
  /** Whether a grade can be asked of it. */
  graded?: boolean;
  /** The solver's job that rules on each move before it opens anything, and may lay the covered mines anew. */
  referee?: 'forgive';
  /** Where a strong player begins. */
  bestStart(size: Size): number;
}

export type DealName = 'no-guess' | 'forgiving' | 'classic';

/** The ways to deal a board. Their names are those of the statistics and of the CSV. */
export const DEALS: Record<DealName, Deal> = {
  'no-guess': {
    setting: 'noGuess',
    layout: 'dealNoGuess',
    graded: true,
    // An opening is largest in the middle.
    bestStart: ({ width, height }) => (height >> 1) * width + (width >> 1),
  },
  forgiving: { setting: 'forgiving', layout: randomLayout, referee: 'forgive', bestStart: () => 0 },
  classic: { layout: randomLayout, bestStart: () => 0 },
};

export const DEAL_NAMES = Object.keys(DEALS) as DealName[];

export const dealOf = (settings: Omit<DealSettings, 'grade'>): DealName =>
  DEAL_NAMES.find(name => !DEALS[name].setting || settings[DEALS[name].setting])!;

/** Every switch, set so as to ask for one way to deal. */
export const settingsFor = (deal: DealName): { noGuess: boolean; forgiving: boolean } =>
  Object.assign({}, ...DEAL_NAMES.map(name => DEALS[name].setting && { [DEALS[name].setting]: name === deal }));

/** Of some settings, those that take effect, as a record holds them. */
export function dealSettingsOf(settings: DealSettings): DealSettings {
  const [{ setting, graded }, { grade }] = [DEALS[dealOf(settings)], settings];
  return { noGuess: false, ...(setting && { [setting]: true }), ...(graded && grade && { grade }) };
}

/** Whether a game's layout stays as it was first dealt. */
export const keepsItsLayout = (settings: DealSettings): boolean => !DEALS[dealOf(settings)].referee;
