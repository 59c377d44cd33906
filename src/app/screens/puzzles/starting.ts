import { isOver } from '../../../core/session.js';
import type { PuzzleChoice } from '../../../mines/rules/puzzle-choice.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { isUnfinished, type AnyRecord } from '../../../storage/records.js';
import { go, switchTo } from '../../base/navigation.js';
import { listSaves } from '../../data/library.js';
import { newPuzzle } from '../../games/kinds.js';
import { liveGame } from '../../games/live-games.js';
import { withdraw } from '../../ui/notices.js';

export const routeOf = ({ neighbourhood, level }: PuzzleChoice): string => `puzzles/${neighbourhood}/${level}`;

/** The address of a game that was asked for by its chapter and level. A shared one and practice have none. */
export function addressOf(record: AnyRecord): string | undefined {
  const { puzzle } = (record as MineRecord).settings;
  return puzzle && record.origin === 'played' ? routeOf(puzzle) : undefined;
}

/** By address, the latest game that was begun and not given up. */
export async function begunPuzzles(): Promise<Map<string | undefined, AnyRecord>> {
  const begun = (await listSaves()).filter(({ record, abandoned }) => !abandoned && isUnfinished(record));
  return new Map(begun.reverse().map(({ record }) => [addressOf(record), record]));
}

/** Puts that puzzle on the board, as it was left, and says whether it could. One that has ended stays unless it is wanted `afresh`. */
export async function bringPuzzle(choice: PuzzleChoice, afresh: boolean): Promise<boolean> {
  const [game, address] = [await liveGame('puzzles'), routeOf(choice)];
  const begun = (await begunPuzzles()).get(address);
  const isHere =
    addressOf(game.head) === address &&
    (isOver(game.board.status) ? !afresh : !begun || isUnfinished(game.board.record));
  if (isHere) return true;
  if (begun && !(await game.reopen(begun.id))) return false;
  if (!begun) game.open(newPuzzle(choice));
  // Each puzzle keeps its own game, so there is no need to say where the last one went.
  withdraw('board');
  return true;
}

/** From a puzzle, the next one takes its place, so that Back leads to the map. */
export async function playPuzzle(choice: PuzzleChoice): Promise<void> {
  if (await bringPuzzle(choice, true))
    await (document.querySelector('puzzles-screen') ? switchTo : go)(routeOf(choice));
}
