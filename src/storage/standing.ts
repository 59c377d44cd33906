// Whether a game counts is decided here, and nowhere else.
import type { Origin } from '../core/record.js';
import type { Summary } from './summary.js';

export interface Standing {
  /** It is among the games played, won and lost. */
  counts: boolean;
  /** The player knew the board. */
  seen: boolean;
  /** It had no help itself, but its puzzle had before. */
  afterHelp: boolean;
  /** A win may set a time and add to a streak of wins. */
  timed: boolean;
}

/** Whether a game is the player's own attempt, not practice or someone else's replay. */
export const isOwnAttempt = ({ origin }: { origin: Origin }): boolean => origin !== 'practice' && origin !== 'imported';

/** The plain cross and the numbered levels are there to be played again, so knowing them is no advantage. */
export const isMeantToRepeat = (game: Summary): boolean =>
  game.kind === 'puzzles'
    ? typeof game.level === 'number'
    : game.kind === 'pegs' && !game.fixed && typeof game.level !== 'string';

/** In Classic any order wins, so a hint gives nothing away. */
const hasSolution = (game: Summary): boolean => game.kind === 'pegs' && game.rules !== 'classic';

/** A game can be put aside and finished later, so it is the order of the ends that tells what the player knew. Their own replay ended when it was played, not when it was imported. */
const endOf = (game: Summary): number => (game.own ? game.startedAt : (game.endedAt ?? game.startedAt));

/** The standing of each game in the light of those before it, in the order in which they ended. `games` are newest first. */
export function standingsOf(games: readonly Summary[]): Map<Summary, Standing> {
  const standings = new Map<Summary, Standing>();
  const [known, helped, decided] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const game of games.toReversed().sort((a, b) => endOf(a) - endOf(b))) {
    const { fingerprint, forkOf = game.id } = game;
    // Of the copies of one game that went different ways, only the first to end counts.
    const counts = (isOwnAttempt(game) || Boolean(game.own)) && !decided.has(forkOf);
    const seen = !isMeantToRepeat(game) && Boolean(game.seen || known.has(fingerprint));
    const afterHelp = !game.assisted && hasSolution(game) && Boolean(game.afterHelp || helped.has(fingerprint));
    standings.set(game, { counts, seen, afterHelp, timed: counts && !game.assisted && !seen && !afterHelp });
    known.add(fingerprint);
    decided.add(forkOf);
    if (game.assisted) helped.add(fingerprint);
  }
  return standings;
}
