import { html, type TemplateResult } from 'lit';
import type { Pause } from '../../../mines/review/pauses.js';
import type { Recap } from '../../../mines/review/recap.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { groupOf } from '../../../storage/statistics.js';
import { summarize, type Summary } from '../../../storage/summary.js';
import { findGame } from '../../data/library.js';
import { readProgress } from '../../data/progress.js';
import { solveOnce } from '../../data/solve-once.js';
import { formats, strings } from '../../locales/index.js';
import { renderCurves } from '../../widgets/charts.js';
import { choiceTile, openDialog, type Dialog } from '../../ui/dialog.js';

/** The player's fastest other win of the same kind, or else of the same size, which may be an imported one. */
async function findBest(record: MineRecord): Promise<MineRecord | undefined> {
  const { games, standings, statistics } = await readProgress();
  const { width, height, mines } = record.settings;
  const own = record.origin === 'imported' ? undefined : statistics.get(groupOf(summarize(record, 'ready')));
  const isRival = (game: Summary): boolean =>
    game.kind === 'mines' &&
    [game.width, game.height, game.mines, game.result].join() === [width, height, mines, 'won'].join() &&
    (standings.get(game)!.timed || (game.origin === 'imported' && !game.assisted));
  const [best] = (own?.timed.length ? own.timed : games.filter(isRival))
    .filter(({ id }) => id !== record.id)
    .sort((a, b) => a.timeMs - b.timeMs);
  // A damaged record is History's to report.
  return best && ((await findGame(best.id).catch(() => undefined)) as MineRecord | undefined);
}

/** How the game went against time, and where it stalled. */
export async function openPace(
  record: MineRecord,
  { timeMs, pauses }: Recap,
  explain: (pause: Pause) => unknown,
): Promise<void> {
  const best = await findBest(record);
  const [own, theirs] = await solveOnce('curves', best ? [record, best] : [record]);
  const tile = (dialog: Dialog, pause: Pause): TemplateResult =>
    choiceTile(
      dialog,
      strings.pausedOn(pause.ms, pause.toFind),
      () => explain(pause),
      strings.pausedAt(formats.time(record.moves[pause.after - 1][0], 1)),
    );
  openDialog(
    strings.pace,
    dialog =>
      html`${renderCurves(own, timeMs, theirs)}
        <h3 ?hidden=${!pauses.length}>${strings.longestPauses} <small>${strings.aboutPauses}</small></h3>
        <div class="tiles rows">${pauses.map(pause => tile(dialog, pause))}</div>`,
  );
}
