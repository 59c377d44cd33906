import { Coach, type Choice, type Onward, type Question } from '../../../coach/coach.js';
import type { DrillMove } from '../../../mines/drills/drill.js';
import { learnStrings } from '../../learn/strings.js';
import { reportError } from '../../ui/notices.js';
import { MineCoach } from './mine-coach.js';

/** A screen on which the coach sets drills. */
export abstract class DrillScreen extends MineCoach {
  #coach = new Coach({
    board: this.board,
    words: () => learnStrings,
    show: (...what) => this.show(...what),
    say: describe => this.say(describe),
    report: reportError,
    nextQuestion: () => this.nextQuestion(),
    takeAnswer: isRight => this.takeAnswer(isRight),
  });
  protected readonly solver = this.#coach.solver;

  protected abstract nextQuestion(): Promise<Question | undefined>;

  protected abstract takeAnswer(isRight: boolean): Onward;

  protected get isAsking(): boolean {
    return this.#coach.isAsking;
  }

  protected get next(): Choice {
    return { label: learnStrings.next, run: () => this.ask() };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopAsking();
    this.solver.close();
  }

  protected ask(): Promise<void> {
    return this.#coach.ask();
  }

  protected stopAsking(): void {
    this.#coach.stopAsking();
  }

  protected takeMove(move: DrillMove): boolean {
    this.#coach.takeMove(move);
    return false;
  }
}
