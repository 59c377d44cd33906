import type { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import type { Pastime } from '../../storage/kinds.js';
import type { AnyRecord } from '../../storage/records.js';
import { go } from '../base/navigation.js';
import { applySettings } from '../settings/board-settings.js';
import type { Settings } from '../settings/schema.js';
import { changeSettings } from '../settings/store.js';
import type { Board } from './board.js';
import { LiveGame } from './live-game.js';
import { KINDS } from './kinds.js';

/** Each element's own `load` takes only its own kind of record, and a live game gives it no other. */
export interface Boards {
  mines: MineBoard & Board;
  pegs: PegBoard & Board;
  puzzles: MineBoard & Board;
}

const games: Partial<Record<Pastime, Promise<LiveGame>>> = {};

async function launch(kind: Pastime): Promise<LiveGame> {
  const board = await KINDS[kind].createBoard();
  applySettings(board);
  const game = new LiveGame(kind, board as Boards[Pastime]);
  await game.launch();
  return game;
}

/** The one board of a game, with its saved game resumed. It lives on while other screens show. */
export function liveGame<Kind extends Pastime>(kind: Kind): Promise<LiveGame<Boards[Kind]>> {
  const game: Promise<LiveGame> = (games[kind] ??= launch(kind).catch(error => {
    delete games[kind];
    throw error;
  }));
  return game as Promise<LiveGame<Boards[Kind]>>;
}

/** The games that are on this page's boards. */
export const gamesOnBoards = (): Promise<AnyRecord[]> =>
  Promise.all(Object.values(games).map(async game => (await game).board.recordSince(0)));

/** Plays a game with rules that the player has chosen, which become the usual ones. */
export async function playChosen(kind: Pastime, chosen: Partial<Settings>): Promise<void> {
  const game = await liveGame(kind);
  changeSettings(chosen);
  game.playUsual();
}

/** Goes on with an unfinished game, and says whether it could. */
export async function resumeGame({ kind, id }: { kind: Pastime; id: string }): Promise<boolean> {
  const resumed = await (await liveGame(kind)).reopen(id);
  if (resumed) go(KINDS[kind].route);
  return resumed;
}
