import { PegBoard } from '../../../elements/peg-board/index.js';
import { replay } from '../../../core/session.js';
import type { PegGame } from '../../../pegs/game.js';
import { beginPegs } from '../../../pegs/record.js';
import { solvePegs } from '../../../pegs/solver/solve.js';
import {
  boardOfLesson,
  PEG_LESSON_IDS,
  PEG_LESSONS,
  trapOf,
  type PegLesson,
  type PegLessonId,
} from '../../learn/peg-lessons.js';
import { finishLesson } from '../../learn/progress.js';
import { learn } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';
import { cameFrom } from '../../base/browser-history.js';
import { goBack, switchTo } from '../../base/navigation.js';
import { reportError } from '../../ui/notices.js';
import { CoachScreen } from './coach-screen.js';
import { strings } from '../../locales/index.js';
import type { Choice, Prompt } from '../../../coach/coach.js';

/** A few small boards to win. A flip that loses is explained by the board's own hint, which offers to take it back. */
export class PegLessonScreen extends CoachScreen<PegBoard> {
  #id: PegLessonId;
  #lesson: PegLesson;
  #index = 0;

  constructor(id: PegLessonId) {
    super(new PegBoard());
    this.#id = id;
    this.#lesson = PEG_LESSONS[id];
    this.board.addEventListener('game-move', ({ detail }) => this.#follow(detail.move.type === 'flip'));
    this.#show(0);
  }

  protected get name(): string {
    return learnStrings.pegs.lessons[this.#id].name;
  }

  protected get standing(): string {
    return learnStrings.pegs.boardOf(this.#index + 1, this.#lesson.boards.length);
  }

  protected get prompt(): Prompt {
    const { board } = this;
    if (board.status === 'won') return { headline: learnStrings.pegs.solved, verdict: 'right', ...this.#onward() };
    const undo = { label: strings.undo, run: () => board.undo() };
    if (this.#isLost) {
      const why = { label: learnStrings.why, run: () => this.#explain() };
      return {
        headline: learnStrings.pegs.lost,
        verdict: 'wrong',
        text: learnStrings.pegs.undoIt,
        others: [why],
        forward: undo,
      };
    }
    const [headline, text] = learnStrings.pegs.lessons[this.#id].boards[this.#index];
    return { headline, text, others: [{ label: learnStrings.showMe, run: () => this.#showMe() }] };
  }

  get #game(): PegGame {
    const { record } = this.board;
    return replay(beginPegs(record), record);
  }

  get #isLost(): boolean {
    return solvePegs(this.#game.board!).outlook === 'lost';
  }

  #onward(): Pick<Prompt, 'text' | 'forward' | 'others'> {
    const { rules, boards } = this.#lesson;
    if (this.#index + 1 < boards.length)
      return { forward: { label: learnStrings.next, run: () => this.#show(this.#index + 1) } };
    const following = PEG_LESSON_IDS[PEG_LESSON_IDS.indexOf(this.#id) + 1];
    const next: Choice[] =
      following && PEG_LESSONS[following].rules === rules
        ? [{ label: learnStrings.nextLesson, run: () => switchTo(`learn/${following}`) }]
        : [];
    const leave = {
      label: cameFrom() === '#/pegs' ? learnStrings.pegs.play : strings.done,
      run: () => goBack('learn'),
    };
    const [forward, ...others] = cameFrom() === '#/pegs' ? [leave, ...next] : [...next, leave];
    return { text: learnStrings.pegs.onward, forward, others };
  }

  #show(index: number): void {
    this.#index = index;
    this.board.puzzle = boardOfLesson(this.#lesson, index);
    this.requestUpdate();
  }

  #follow(hasFlipped: boolean): void {
    if (this.board.status === 'won' && this.#index === this.#lesson.boards.length - 1) learn(finishLesson(this.#id));
    if (hasFlipped && this.#isLost) this.#explain();
    this.requestUpdate();
  }

  /** A way to lose is shown by losing in that way. */
  #showMe(): void {
    const trap = this.#index === 0 && !this.#game.flipped.length && trapOf(this.#lesson);
    if (trap) void this.board.flip(trap.x, trap.y);
    else this.#explain();
  }

  #explain(): void {
    this.board.hint().catch(reportError);
  }
}

customElements.define('peg-lesson-screen', PegLessonScreen);
