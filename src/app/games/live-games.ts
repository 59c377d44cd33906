import type { GameKind } from '../../core/record.js';
import type { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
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
}

const games: Partial<Record<GameKind, Promise<LiveGame>>> = {};

async function launch(kind: GameKind): Promise<LiveGame> {
  const board = await KINDS[kind].createBoard();
  applySettings(board);
  const game = new LiveGame(kind, board as Boards[GameKind]);
  await game.launch();
  return game;
}

/** The one board of a game, with its saved game resumed. It lives on while other screens show. */
export function liveGame<Kind extends GameKind>(kind: Kind): Promise<LiveGame<Boards[Kind]>> {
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
export async function playChosen(kind: GameKind, chosen: Partial<Settings>): Promise<void> {
  const game = await liveGame(kind);
  changeSettings(chosen);
  game.playUsual();
}

/** Goes on with an unfinished game, and says whether it could. */
export async function resumeGame({ kind, id }: { kind: GameKind; id: string }): Promise<boolean> {
  const resumed = await (await liveGame(kind)).reopen(id);
  if (resumed) go(kind);
  return resumed;
}
