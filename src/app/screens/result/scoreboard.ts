import type { ReactiveControllerHost, TemplateResult } from 'lit';
import { isOver } from '../../../core/session.js';
import type { Recap } from '../../../mines/review/recap.js';
import { isOwnAttempt } from '../../../storage/standing.js';
import { summarize } from '../../../storage/summary.js';
import type { AnyRecord } from '../../../storage/records.js';
import { findGame } from '../../data/library.js';
import { readProgress, type Progress } from '../../data/progress.js';
import { gamesChanged } from '../../data/tabs.js';
import type { LiveGame } from '../../games/live-game.js';
import { solveOnce } from '../../data/solve-once.js';
import { today } from '../../base/local-time.js';
import { languageChanged } from '../../locales/index.js';
import { reportError } from '../../ui/notices.js';
import { achievementOf, type Achievement } from './achievement.js';
import { renderAside } from './aside-view.js';
import { renderLoss, renderWin, type Ended } from './result-view.js';
import { Task } from '@lit/task';

/** Gathers what the result and the cards beside the board say. It reads the history only when one of them needs it. */
export class Scoreboard {
  #game: Pick<LiveGame, 'kind' | 'head' | 'board'>;
  #screen: ReactiveControllerHost;
  #last?: Ended;
  #isStale = true;
  #standing: Task<[ended?: AnyRecord], { progress: Progress; achievement?: Achievement; id?: string }>;

  constructor(screen: ReactiveControllerHost, game: Pick<LiveGame, 'kind' | 'head' | 'board'>) {
    this.#game = game;
    this.#screen = screen;
    this.#standing = new Task(screen, {
      async task([ended]) {
        const progress = await readProgress();
        return {
          progress,
          achievement: ended && achievementOf(ended.id, progress, today(), ended.timeToBeatMs),
          id: ended?.id,
        };
      },
      onComplete: ({ progress }) => void this.#findLast(progress),
      onError: reportError,
    });
    for (const change of [gamesChanged, languageChanged])
      change.listen(() => {
        this.markStale();
        screen.requestUpdate();
      });
  }

  markStale(): void {
    this.#isStale = true;
  }

  /** To be called before each drawing. */
  follow(showsAside: boolean): void {
    const { board, head } = this.#game;
    if (isOver(board.status) && head.id !== this.#last?.record.id) {
      this.#takeAsLast(board.recordSince(0), board.status === 'won');
      this.#isStale ||= board.status === 'won';
    }
    if (!this.#isStale || !(showsAside || board.status === 'won')) return;
    this.#isStale = false;
    void this.#standing.run([this.#last?.record]);
  }

  renderResult(): TemplateResult | undefined {
    const [last, { id, achievement } = {}] = [this.#last, this.#standing.value];
    return last && (last.won ? renderWin(last, id === last.record.id ? achievement : undefined) : renderLoss(last));
  }

  renderAside(): TemplateResult | undefined {
    const progress = this.#standing.value?.progress;
    return progress && renderAside(progress, summarize(this.#game.head, 'ready'), this.#last);
  }

  #takeAsLast(record: AnyRecord, won: boolean): void {
    const last: Ended = (this.#last = { record, won });
    const show = (recap: Recap): void => {
      last.recap = recap;
      this.#screen.requestUpdate();
    };
    if (record.kind === 'mines') solveOnce('recap', record).then(show, reportError);
  }

  /** Before any game has ended on this page, the last one is in the history. */
  async #findLast(progress: Progress): Promise<void> {
    const latest = progress.games.find(game => game.kind === this.#game.kind && isOwnAttempt(game));
    // A damaged record is History's to report.
    const record = !this.#last && latest && (await findGame(latest.id).catch(() => undefined));
    if (!record || this.#last) return;
    this.#takeAsLast(record, latest.result === 'won');
    this.#screen.requestUpdate();
  }
}
