import { Attempt, BESIDE_THE_POINT, type Outcome } from '../mines/drills/attempt.js';
import type { Drill, DrillMove } from '../mines/drills/drill.js';
import type { Layout } from '../mines/rules/layout.js';
import { FLAGGED, type PositionData } from '../mines/rules/position.js';
import { coordinatesOf } from '../mines/rules/size.js';
import { joined } from '../page/language.js';
import type { Annotation } from '../page/mine-board/annotation.js';
import { SolverClient } from '../worker/client.js';
import type { CoachWords, Gestures } from './en.js';
import { counterexampleFeedback, feedbackOn, type Feedback } from './feedback.js';
import { markNamed, marksOn } from './marks.js';

export interface Choice {
  label: string;
  run(): unknown;
}

/** What the coach says. */
export interface Prompt {
  /** A few words above the board: the task, or the verdict. */
  headline: string;
  verdict?: 'right' | 'wrong';
  text?: string;
  /** The main button, which Enter presses too. */
  forward?: Choice;
  others?: Choice[];
  /** The player is to move, and may want a tap to flag. */
  takesMoves?: boolean;
}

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

/** Where the coach works: a screen of Learn, or a `<mine-drill>`. */
export interface Room {
  board: { tap: 'reveal' | 'flag'; perform(command: string): boolean; why(x: number, y: number): Promise<void> };
  words(): CoachWords;
  show(position: PositionData, annotations: Annotation[], layout?: Layout): void;
  /** It is asked again at each drawing, since the player may take up another device. */
  say(describe: (how: Gestures) => Prompt): void;
  report(error: unknown): void;
  /** Undefined if there is none, or the room was left meanwhile. */
  nextQuestion(): Promise<Question | undefined>;
  /** Takes note of an answer, and gives the ways on from it. Its text is said before the verdict's. */
  takeAnswer(isRight: boolean): Onward;
}

/** Puts one question after another, and judges and explains each answer. */
export class Coach {
  readonly solver = new SolverClient();
  #room: Room;
  /** While an answer is awaited. */
  #open?: { question: Question; attempt: Attempt };
  #turns = 0;

  constructor(room: Room) {
    this.#room = room;
  }

  get isAsking(): boolean {
    return this.#open !== undefined;
  }

  get #words(): CoachWords {
    return this.#room.words();
  }

  async ask(): Promise<void> {
    const turn = this.stopAsking();
    const question = await this.#room.nextQuestion().catch(this.#room.report);
    if (!question || turn !== this.#turns) return;
    this.#open = { question, attempt: new Attempt(question.drill) };
    // Flag, left on from the last question, would make a note of the answer to this one.
    this.#room.board.tap = 'reveal';
    this.#pose();
  }

  /** Whatever is still on its way for an earlier turn is not shown. */
  stopAsking(): number {
    this.#open = undefined;
    this.#room.board.perform('close');
    return ++this.#turns;
  }

  takeMove(move: DrillMove): void {
    if (!this.#open) return;
    const { attempt } = this.#open;
    const outcome = attempt.play(move);
    if (typeof outcome === 'object') this.#conclude(outcome);
    else if (outcome === BESIDE_THE_POINT)
      this.#pose(attempt.drill.way ? this.#words.onlyTargets : this.#words.wouldOpen);
    else
      this.#pose(
        move[0] === 'reveal' && attempt.position.codes[move[1]] === FLAGGED ? this.#words.isFlagged : undefined,
      );
  }

  #pose(reminder?: string): void {
    const { question, attempt } = this.#open!;
    const { drill, tip, annotations = [], others = [] } = question;
    const { ask, answers, way } = drill;
    const { position, clicks } = attempt;
    const targets = way ? answers.filter(cell => position.codes[cell] < 0) : [];
    this.#room.show(
      position,
      [...annotations, ...marksOn(targets, position, markNamed(this.#words, 'target'))],
      drill.layout,
    );
    this.#room.say(how => ({
      headline: ask === 'clicks' ? this.#words.openInClicks(way!.length) : this.#words.tasks[ask],
      text: [reminder ?? tip, ask === 'mine' && how.flag, clicks > 0 && this.#words.clicksSoFar(clicks)]
        .filter(Boolean)
        .join(' '),
      others: [{ label: this.#words.showMe, run: () => this.#conclude() }, ...others],
      takesMoves: true,
    }));
  }

  /** Without an outcome, the player has asked for the answer. */
  #conclude(outcome?: Outcome): void {
    const { attempt, question } = this.#open!;
    const { drill } = attempt;
    const turn = this.stopAsking();
    const isRight = outcome?.verdict === 'right';
    const onward = this.#room.takeAnswer(isRight);
    const hasProof = drill.ask === 'safe' || drill.ask === 'mine';
    const explain = (cell: number): void => {
      const { x, y } = coordinatesOf(cell, drill.position);
      this.#room.board.why(x, y).catch(this.#room.report);
    };
    const why = {
      label: isRight ? this.#words.why : this.#words.showAnswer,
      run: () => explain(isRight ? outcome.cell : drill.answers[0]),
    };
    const present = ({ headline, text, annotations }: Feedback): void => {
      if (turn !== this.#turns) return;
      this.#room.show(isRight && drill.way ? attempt.position : drill.position, annotations, drill.layout);
      this.#room.say(() => ({
        headline,
        verdict: outcome && (isRight ? 'right' : 'wrong'),
        text: joined(onward.text, text),
        forward: onward.forward,
        others: onward.forward && (onward.others ?? (hasProof ? [why] : [])),
      }));
    };
    if (outcome?.verdict === 'unproved') {
      const { cell } = outcome;
      this.#room.say(() => ({ headline: '' }));
      this.solver
        .run('counterexample', { position: drill.position, cell, takenFor: drill.ask as 'safe' | 'mine' })
        .then(mined => mined && present(counterexampleFeedback(this.#words, drill, cell, mined)), this.#room.report);
      return;
    }
    present(feedbackOn(this.#words, attempt, outcome));
    if (hasProof && !isRight) explain(outcome?.cell ?? question.provesFirst ?? drill.answers[0]);
  }
}
