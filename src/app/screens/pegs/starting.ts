import type { PegRecord, PegSettings } from '../../../pegs/record.js';
import { isUnfinished, type AnyRecord } from '../../../storage/records.js';
import { listSaves } from '../../data/library.js';
import { liveGame } from '../../games/live-games.js';
import { KINDS } from '../../games/kinds.js';
import { go, isAt } from '../../base/navigation.js';
import { changeSettings } from '../../settings/store.js';

const isLevel = (record: AnyRecord): record is PegRecord =>
  record.kind === 'pegs' && record.origin === 'played' && typeof record.settings.level === 'number';

/** The unfinished games of numbered levels, the latest first. */
export async function begunLevels(): Promise<PegRecord[]> {
  const saves = await listSaves();
  return saves.flatMap(({ record, abandoned }) =>
    !abandoned && isLevel(record) && isUnfinished(record) ? record : [],
  );
}

/** Plays this kind of puzzle, from any screen. A level goes on from where it was left, and is kept when it is left. */
export async function playPegs(puzzle: PegSettings): Promise<void> {
  const game = await liveGame('pegs');
  const begun = (await begunLevels()).find(
    ({ settings }) => settings.rules === puzzle.rules && settings.level === puzzle.level,
  );
  changeSettings({ puzzle });
  if (begun) await game.reopen(begun.id);
  else if (isLevel(game.head) && !KINDS.pegs.matches(game.head)) game.open(KINDS.pegs.create());
  else game.playUsual();
  if (!isAt('pegs')) await go('pegs');
}
