// How a game went, in a few words.
import type { Rating } from '../../mines/review/rating.js';
import type { Standing } from '../../storage/standing.js';
import type { Summary } from '../../storage/summary.js';
import { strings } from '../locales/index.js';

/** Empty until a game with no help has been rated. */
export function describeCleanness(assisted: boolean, rating: Rating | undefined): string {
  if (assisted) return strings.withHelp;
  return !rating ? '' : rating.needlessGuesses ? strings.needlessGuesses(rating.needlessGuesses) : strings.clean;
}

/** A name keeps its own direction in a sentence. */
export const nameOrFriend = (name: string): string => (name ? `\u2068${name}\u2069` : strings.race.friend);

/** How far ahead of a friend's time a game was. Undefined if it was lost, or is not one that could set a time. */
export const leadOver = (theirMs: number, game: Summary, { timed }: Standing): number | undefined =>
  game.result === 'won' && timed ? theirMs - game.timeMs : undefined;

export function describeRace(name: string, leadMs: number | undefined): string {
  const { race } = strings;
  if (leadMs === undefined) return race.theyWon(nameOrFriend(name));
  return leadMs > 0 ? race.youWonBy(leadMs) : leadMs ? race.theyWonBy(nameOrFriend(name), -leadMs) : race.tie;
}
