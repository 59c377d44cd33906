import type { Unreadable } from '../../storage/database.js';
import { isUnfinished } from '../../storage/records.js';
import { countGames, listSaves } from '../data/library.js';
import { liveGame } from './live-games.js';

/** Where a launch goes: to the game that was in progress, to a ready board on a first visit, or else Home. */
export async function firstRoute(): Promise<string> {
  const unreadable: Unreadable[] = [];
  const all = await listSaves(unreadable);
  const saves = all.filter(save => !save.abandoned);
  const onBoards = saves.filter(save => save === saves.find(other => other.record.kind === save.record.kind));
  const kind = onBoards.find(save => isUnfinished(save.record))?.record.kind;
  if (!kind) return saves.length || (await countGames()) ? 'home' : 'mines';
  // If this fails, so will the game's own route, which says why.
  liveGame(kind, { saves: all, unreadable }).catch(() => {});
  return kind;
}
