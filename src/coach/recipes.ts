import type { Recipe } from '../mines/drills/drill.js';

/** The drills of each technique or lesson, which take turns. */
const TABLE = {
  single: [
    { ask: 'mine', techniques: ['single'] },
    { ask: 'safe', techniques: ['single'] },
  ],
  flags: [
    { ask: 'mine', techniques: ['single'], bare: true },
    { ask: 'clicks', chords: [1, 1] },
  ],
  '1-1': [{ ask: 'safe', techniques: ['1-1'], reduced: false }],
  '1-2': [
    { ask: 'mine', techniques: ['1-2'], reduced: false },
    { ask: 'safe', techniques: ['1-2'], reduced: false },
  ],
  '1-2-1': [
    { ask: 'safe', techniques: ['1-2-1'], reduced: false },
    { ask: 'mine', techniques: ['1-2-1'], reduced: false },
  ],
  '1-2-2-1': [
    { ask: 'safe', techniques: ['1-2-2-1'], reduced: false },
    { ask: 'mine', techniques: ['1-2-2-1'], reduced: false },
  ],
  reduction: [{ ask: 'safe', techniques: ['1-1', '1-2', '1-2-1', '1-2-2-1'], reduced: true }],
  hole: [{ ask: 'safe', techniques: ['hole'] }],
  pair: [{ ask: 'safe', techniques: ['pair'] }],
  chain: [{ ask: 'safe', techniques: ['chain'], clues: [3, 3], by: 'supposing' }],
  count: [{ ask: 'safe', techniques: ['count'], clues: [0, 3], by: 'adding' }],
  guess: [{ ask: 'guess' }],
  '50-50': [{ ask: 'coin-toss' }],
  clicking: [{ ask: 'clicks', chords: [1, 3] }],
} satisfies Record<string, Recipe[]>;

export type DrillName = keyof typeof TABLE;

export const RECIPES: Record<DrillName, Recipe[]> = TABLE;
