import { onBoards } from '../../storage/launch.js';
import { readLaunch } from '../data/launch.js';
import { KINDS } from '../games/kinds.js';

/** Where a launch goes: to the game that was in progress, to a ready board on a first visit, or else Home. */
export async function firstRoute(): Promise<string> {
  const { saves, hasHistory } = await readLaunch();
  const latest = onBoards(saves);
  const inPlay = latest.find(save => save.isInPlay);
  return inPlay ? KINDS[inPlay.kind].route : latest.length || hasHistory ? 'home' : 'mines';
}
