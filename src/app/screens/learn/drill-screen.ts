import type { Annotation } from '../../../elements/mine-board/index.js';
import { Attempt, BESIDE_THE_POINT, type Outcome } from '../../../mines/drills/attempt.js';
import type { Drill, DrillMove } from '../../../mines/drills/drill.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import { coordinatesOf } from '../../../mines/rules/size.js';
import { joined } from '../../../page/language.js';
import { SolverClient } from '../../../worker/client.js';
import { MARKS, marksOn } from '../../learn/marks.js';
import { learnStrings } from '../../learn/strings.js';
import { reportError } from '../../ui/notices.js';
import type { Choice, Prompt } from './coach-screen.js';
import { counterexampleFeedback, feedbackOn, type Feedback } from './feedback.js';
import { MineCoach } from './mine-coach.js';

/** A drill, and what is said and marked beside it. */
export interface Question {
  drill: Drill;
  tip: string;
  annotations?: Annotation[];
  others?: Choice[];
  /** The cell that Show me explains, if that is not the answer. */
  provesFirst?: number;
}

export type Onward = Pick<Prompt, 'forward' | 'others' | 'text'>;

/** Puts one question after another, and judges and explains each answer. */
export abstract class DrillScreen extends MineCoach {
  protected readonly solver = new SolverClient();
  /** While an answer is awaited. */
  #open?: { question: Question; attempt: Attempt };
  #turns = 0;

  /** Undefined if there is none, or the screen was left meanwhile. */
  protected abstract nextQuestion(): Promise<Question | undefined>;

  /** Takes note of an answer, and gives the ways on from it. Its text is said before the verdict's. */
  protected abstract takeAnswer(isRight: boolean): Onward;

  protected get isAsking(): boolean {
    return this.#open !== undefined;
  }

  protected get next(): Choice {
    return { label: learnStrings.next, run: () => this.ask() };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopAsking();
    this.solver.close();
  }

  protected async ask(): Promise<void> {
    const turn = this.stopAsking();
    const question = await this.nextQuestion().catch(reportError);
    if (!question || turn !== this.#turns) return;
    this.#open = { question, attempt: new Attempt(question.drill) };
    // Flag, left on from the last question, would make a note of the answer to this one.
    this.board.tap = 'reveal';
    this.#pose();
  }

  /** Whatever is still on its way for an earlier turn is not shown. */
  protected stopAsking(): number {
    this.#open = undefined;
    this.board.perform('close');
    return ++this.#turns;
  }

  protected takeMove(move: DrillMove): boolean {
    if (!this.#open) return false;
    const { attempt } = this.#open;
    const outcome = attempt.play(move);
    if (typeof outcome === 'object') this.#conclude(outcome);
    else if (outcome === BESIDE_THE_POINT)
      this.#pose(attempt.drill.way ? learnStrings.onlyTargets : learnStrings.wouldOpen);
    else
      this.#pose(
        move[0] === 'reveal' && attempt.position.codes[move[1]] === FLAGGED ? learnStrings.isFlagged : undefined,
      );
    return false;
  }

  #pose(reminder?: string): void {
    const { question, attempt } = this.#open!;
    const { drill, tip, annotations = [], others = [] } = question;
    const { ask, answers, way } = drill;
    const { position, clicks } = attempt;
    const targets = way ? answers.filter(cell => position.codes[cell] < 0) : [];
    this.show(position, [...annotations, ...marksOn(targets, position, MARKS.target)], drill.layout);
    this.say(how => ({
      headline: ask === 'clicks' ? learnStrings.openInClicks(way!.length) : learnStrings.tasks[ask],
      text: [reminder ?? tip, ask === 'mine' && how.flag, clicks > 0 && learnStrings.clicksSoFar(clicks)]
        .filter(Boolean)
        .join(' '),
      others: [{ label: learnStrings.showMe, run: () => this.#conclude() }, ...others],
      takesMoves: true,
    }));
  }

  /** Without an outcome, the player has asked for the answer. */
  #conclude(outcome?: Outcome): void {
    const { attempt, question } = this.#open!;
    const { drill } = attempt;
    const turn = this.stopAsking();
    const isRight = outcome?.verdict === 'right';
    const onward = this.takeAnswer(isRight);
    const hasProof = drill.ask === 'safe' || drill.ask === 'mine';
    const explain = (cell: number): void => {
      const { x, y } = coordinatesOf(cell, drill.position);
      this.board.why(x, y).catch(reportError);
    };
    const why = {
      label: isRight ? learnStrings.why : learnStrings.showAnswer,
      run: () => explain(isRight ? outcome.cell : drill.answers[0]),
    };
    const present = ({ headline, text, annotations }: Feedback): void => {
      if (turn !== this.#turns) return;
      this.show(isRight && drill.way ? attempt.position : drill.position, annotations, drill.layout);
      this.say(() => ({
        headline,
        verdict: outcome && (isRight ? 'right' : 'wrong'),
        text: joined(onward.text, text),
        forward: onward.forward,
        others: onward.forward && (onward.others ?? (hasProof ? [why] : [])),
      }));
    };
    if (outcome?.verdict === 'unproved') {
      const { cell } = outcome;
      this.say(() => ({ headline: '' }));
      this.solver
        .run('counterexample', { position: drill.position, cell, takenFor: drill.ask as 'safe' | 'mine' })
        .then(mined => mined && present(counterexampleFeedback(drill, cell, mined)), reportError);
      return;
    }
    present(feedbackOn(attempt, outcome));
    if (hasProof && !isRight) explain(outcome?.cell ?? question.provesFirst ?? drill.answers[0]);
  }
}
