import { FLAGGED } from '../rules/position.js';
import { beginMines, type MineRecord } from '../rules/record.js';
import { neighbours } from '../rules/size.js';

export const WASTES = ['missed-chord', 'unused-flag', 'nothing'] as const;
export type Waste = (typeof WASTES)[number];

export interface Wasted {
  waste: Waste;
  /** Of a missed chord: the number that was ready, and the move before this one that opened a cell of it singly. */
  missed?: { chord: number; first: number };
}

/** By move, how it was wasted, if it was. */
export function wasteIn(record: MineRecord): (Wasted | undefined)[] {
  const [field, mined] = [beginMines(record), new Set(record.layout?.mined)];
  const wasted: (Wasted | undefined)[] = [];
  /** By cell, the move that set its flag. */
  const flaggedBy = new Map<number, number>();
  /** The cells that a ready chord would have opened with the last one that was opened singly. */
  let along = new Map<number, Wasted['missed']>();

  record.moves.forEach(([, type, cell], index) => {
    const opens = field.cellsOpenedBy(type, cell).length > 0;
    const missed = along.get(cell);
    if (opens && type === 'reveal') {
      const ready = neighbours(cell, field).map(chord => ({ chord, cells: field.chordCells(chord) }));
      // A chord on a wrong flag would have lost the game.
      const safe = ready
        .filter(({ cells }) => !cells.some(each => mined.has(each)))
        .sort((a, b) => a.cells.length - b.cells.length);
      along = new Map(safe.flatMap(({ chord, cells }) => cells.map(each => [each, { chord, first: index }])));
    }
    const wasFlagged = field.codes[cell] === FLAGGED;
    field.apply(type, cell);
    const isFlagged = field.codes[cell] === FLAGGED;
    if (wasFlagged && !isFlagged && wasted[flaggedBy.get(cell)!]) wasted[flaggedBy.get(cell)!] = { waste: 'nothing' };
    if (isFlagged && !wasFlagged) flaggedBy.set(cell, index);
    if (opens && type === 'chord')
      for (const other of neighbours(cell, field))
        if (field.codes[other] === FLAGGED) wasted[flaggedBy.get(other)!] = undefined;
    if (!opens) wasted.push({ waste: isFlagged && !wasFlagged ? 'unused-flag' : 'nothing' });
    else wasted.push(type === 'reveal' && missed ? { waste: 'missed-chord', missed } : undefined);
  });
  return wasted;
}
