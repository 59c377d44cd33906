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
import { languageChanged } from '../../locales/index.js';
import { reportError } from '../../ui/notices.js';
import type { Onward, Scores } from '../play/scores.js';
import { renderAside } from './aside-view.js';
import { onwardFromDaily } from './next-daily.js';
import { renderResult, type Ended } from './result-view.js';
import { Task } from '@lit/task';

/** Gathers what the result and the cards beside the board say. It reads the history only when one of them needs it. */
export class Scoreboard implements Scores {
  #game: Pick<LiveGame, 'kind' | 'head' | 'board'>;
  #screen: ReactiveControllerHost;
  #last?: Ended;
  #isStale = true;
  #standing: Task<[], Progress>;

  constructor(screen: ReactiveControllerHost, game: Pick<LiveGame, 'kind' | 'head' | 'board'>) {
    this.#game = game;
    this.#screen = screen;
    this.#standing = new Task(screen, {
      task: readProgress,
      onComplete: progress => void this.#findLast(progress),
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

  follow(showsAside: boolean): void {
    const { board, head } = this.#game;
    if (isOver(board.status) && head.id !== this.#last?.record.id) {
      this.#takeAsLast(board.recordSince(0), board.status === 'won');
      this.#isStale = true;
    }
    if (!this.#isStale || !(showsAside || board.status === 'won' || head.timeToBeatMs || head.daily)) return;
    this.#isStale = false;
    void this.#standing.run([]);
  }

  renderResult(): TemplateResult | undefined {
    const [last, progress] = [this.#last, this.#standing.value];
    const game = progress?.games.find(({ id }) => id === last?.record.id);
    return last && renderResult(last, progress && game && { game, progress });
  }

  onwardFromDaily(): Onward {
    return onwardFromDaily(this.#game.head, this.#standing.value?.achievements);
  }

  renderAside(): TemplateResult | undefined {
    const progress = this.#standing.value;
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
