// A game as the clicks that would play it, which is what a replay file holds.
import { refuse } from '../../../core/checks.js';
import { FlagstoneError } from '../../../core/errors.js';
import { measureLayout } from '../../review/measures.js';
import type { MineMoveType, MineStatus } from '../../rules/field.js';
import type { Layout } from '../../rules/layout.js';
import { FLAGGED, QUESTIONED } from '../../rules/position.js';
import { beginMines, type MineRecord } from '../../rules/record.js';
import { because } from './refusals.js';
import type { MODES } from './modes.js';

/** What EVF's four bytes for the time can hold: 49 days. */
const LONGEST_MS = 2 ** 32 - 1;

const BUTTONS = { reveal: ['lc', 'lr'], flag: ['rc', 'rr'], question: ['rc', 'rr'], chord: ['lc', 'rc', 'lr', 'rr'] };

export interface Click {
  ms: number;
  cell: number;
  /** Events of `Mouse`. */
  buttons: string[];
  /** For a right click on a flag: whether question marks must be on. */
  needsMarks?: boolean;
}

export interface Recording {
  layout: Layout;
  clicks: Click[];
  status: MineStatus;
  hasFlags: boolean;
  mode: keyof typeof MODES;
  threeBV: number;
  startedAt: number;
  timeMs: number;
}

function modeOf({ assisted, seen, origin, settings }: MineRecord): Recording['mode'] {
  if (assisted || seen || origin === 'practice') return 'known';
  return settings.noGuess ? 'noGuess' : settings.forgiving ? 'forgiving' : 'standard';
}

/** Without `keepsMarks`, a flag that became a question mark is just taken off. */
export function recordingOf(record: MineRecord, keepsMarks: boolean): Recording {
  const field = beginMines(record);
  const clicks: Click[] = [];
  /** The question marks that the file has too. */
  const marks = new Set<number>();
  const isClick = (type: MineMoveType, cell: number): boolean =>
    type === 'question'
      ? field.codes[cell] === FLAGGED
      : type !== 'flag' || field.codes[cell] !== QUESTIONED || marks.delete(cell);
  let hasFlags = false;
  for (const [atMs, type, cell] of record.moves) {
    const needsMarks = field.codes[cell] === FLAGGED && BUTTONS[type][0] === 'rc' ? type === 'question' : undefined;
    if (isClick(type, cell)) clicks.push({ ms: atMs - record.moves[0][0], cell, buttons: BUTTONS[type], needsMarks });
    if (needsMarks && keepsMarks) marks.add(cell);
    field.apply(type, cell);
    hasFlags ||= field.flags > 0;
  }
  if (field.status === 'ready') refuse(because('nothingToWrite'));
  const [layout, timeMs] = [record.layout!, clicks.at(-1)!.ms];
  if (timeMs > LONGEST_MS) throw new FlagstoneError('too-large', because('tooLongToWrite'));
  return {
    ...{ layout, clicks, hasFlags, timeMs },
    ...{ status: field.status, mode: modeOf(record), startedAt: record.startedAt },
    threeBV: measureLayout(layout).threeBV,
  };
}
