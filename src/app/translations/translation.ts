import type { STORAGE_REFUSALS } from '../../storage/refusals.js';
import type { LINK_REFUSALS } from '../base/link-refusals.js';
import type { features } from './english.js';

export type FeatureStrings = typeof features;

declare module '../locales/index.js' {
  interface LateStrings extends FeatureStrings {}
}

export type AppRefusals = typeof STORAGE_REFUSALS & typeof LINK_REFUSALS;
