import { onBoards } from '../../storage/launch.js';
import { readLaunch } from '../data/launch.js';

/** Where a launch goes: to the game that was in progress, to a ready board on a first visit, or else Home. */
export async function firstRoute(): Promise<string> {
  const { saves, hasHistory } = await readLaunch();
  const latest = onBoards(saves);
  return latest.find(save => save.isInPlay)?.kind ?? (latest.length || hasHistory ? 'home' : 'mines');
}
