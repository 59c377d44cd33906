import type { Layout } from './layout.js';
import type { MineRecord } from './record.js';

/** The layout, with the cell that this player began at if it has no start of its own. */
export function withStart({ layout, settings, moves }: MineRecord): Layout {
  const first = moves.find(move => move[1] === 'reveal')?.[2];
  return { ...layout!, start: settings.start ?? layout!.start ?? (layout!.mined.includes(first!) ? undefined : first) };
}
