import { explainData } from '../explain/explain.js';
import { readPosition } from '../formats/mine-position.js';
import { refuseUncounted } from '../rules/position-data.js';
import { certainDrill, withFirst } from './deduction.js';
import type { Drill } from './drill.js';

/** Asks for a safe cell, or with none, for a mine. Null if nothing can be proved; it throws if no layout fits. */
export function drillFromPosition(text: string): Drill | null {
  const position = refuseUncounted(readPosition(text));
  const safe = certainDrill(position, 'safe');
  if (safe.answers.length) return withFirst(safe, explainData({ position }).cell);
  const mine = certainDrill(position, 'mine');
  return mine.answers.length ? mine : null;
}
