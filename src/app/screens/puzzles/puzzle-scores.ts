import { Task } from '@lit/task';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { CHAPTER_LENGTH, starsOf } from '../../../mines/rules/puzzle-choice.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { chapterStars } from '../../../storage/ranks.js';
import { sortOfPuzzle } from '../../../storage/summary.js';
import { gamesChanged } from '../../data/tabs.js';
import type { LiveGame } from '../../games/live-game.js';
import { reportError } from '../../ui/notices.js';
import { renderFinale } from '../../widgets/finale.js';
import '../../widgets/page.css';
import type { Onward, Scores } from '../play/scores.js';
import '../result/aside.css';
import { onwardFromDaily } from '../result/next-daily.js';
import '../result/result.css';
import { renderStarsWon } from '../result/stars-view.js';
import { describeChapter, puzzleTiles, readChapters, type Chapters } from './chapter-map.js';
import { addressOf } from './starting.js';
import { strings } from '../../locales/index.js';

/** A puzzle's stars at its end, and its chapter beside the board. */
export class PuzzleScores implements Scores {
  #game: LiveGame;
  #chapters: Task<[], Chapters>;
  /** The game and its status when the chapters were last read. */
  #readAt = '';

  constructor(screen: ReactiveControllerHost, game: LiveGame) {
    this.#game = game;
    this.#chapters = new Task(screen, { task: readChapters, onError: reportError });
    gamesChanged.listen(() => {
      this.markStale();
      screen.requestUpdate();
    });
  }

  markStale(): void {
    this.#readAt = '';
  }

  follow(): void {
    const now = `${this.#game.head.id} ${this.#game.board.status === 'won'}`;
    if (now !== this.#readAt) void this.#chapters.run([]);
    this.#readAt = now;
  }

  renderResult(): TemplateResult {
    const head = this.#game.head as MineRecord;
    const stars = renderStarsWon(head, [starsOf(head), head.refused?.length ?? 0], this.#chapters.value);
    return html`${this.#renderFinale(head)}${stars}`;
  }

  onwardFromDaily(): Onward {
    return onwardFromDaily(this.#game.head, this.#chapters.value?.achievements);
  }

  renderAside(): TemplateResult | undefined {
    const [chapters, { neighbourhood, level }] = [this.#chapters.value, sortOfPuzzle(this.#game.head as MineRecord)];
    return (
      chapters &&
      html`<section class="card">
        <h2>${strings.chapters[neighbourhood]} <small>${describeChapter(chapters, neighbourhood)}</small></h2>
        <div class="levels">${puzzleTiles(chapters, neighbourhood, level)}</div>
      </section>`
    );
  }

  /** After the last puzzle, or the one that was the last to be solved. */
  #renderFinale(head: MineRecord): TemplateResult | undefined {
    const [chapters, { neighbourhood, level }] = [this.#chapters.value, sortOfPuzzle(head)];
    if (!chapters?.games.some(({ id }) => id === head.id) || !addressOf(head) || typeof level !== 'number')
      return undefined;
    const isComplete = chapterStars(chapters.achievements, neighbourhood).every(Boolean);
    const wins = chapters.games.filter(
      game => game.kind === 'puzzles' && game.neighbourhood === neighbourhood && game.level === level,
    );
    if (level < CHAPTER_LENGTH && !(isComplete && wins.length === 1)) return undefined;
    return renderFinale(strings.chapters[neighbourhood], isComplete, describeChapter(chapters, neighbourhood));
  }
}
