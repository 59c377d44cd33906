import { markUnseen } from '../../../page/unseen.js';
import { formats } from '../../locales/index.js';
import { scoreInRun } from '../../learn/progress.js';
import { puzzleRecipe, TOP_LEVEL } from '../../learn/puzzles.js';
import { readSketch } from '../../learn/sketch.js';
import { learn, learning } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';
import { DrillScreen } from './drill-screen.js';
import { DrillSupply } from '../../../coach/drill-supply.js';
import type { Onward, Question } from '../../../coach/coach.js';

const RUN_MS = 180_000;
const MOST_MISTAKES = 3;
const SOLVED_TO_A_LEVEL = 2;
const TICK_MS = 200;
/** Long enough to see that an answer was right, and for the second tap of a double one to pass. */
const GLANCE_MS = 400;
/** An answer that was on its way as the time ran out must not start the next run. */
const LATE_ANSWER_MS = 1500;
const COVERED_BOARD = Array(7).fill('# # # # # # #').join(' / ');

const levelAt = (solved: number): number => Math.min(TOP_LEVEL, 1 + Math.floor(solved / SOLVED_TO_A_LEVEL));

/** Puzzles against the clock, which runs only while one is in view and unanswered. */
export class RunScreen extends DrillScreen {
  #supply = new DrillSupply(this.solver);
  #run?: { solved: number; mistakes: number; leftMs: number; toBeat: number };
  #tickedAt = 0;
  #ticker?: number;
  #glance?: number;

  constructor() {
    super();
    this.#supply.prepare(puzzleRecipe(1, 0));
    this.#rest(learnStrings.run.ready, learnStrings.run.rules, learnStrings.run.start);
  }

  protected get name(): string {
    return this.#run ? formats.time(Math.ceil(this.#run.leftMs / 1000) * 1000) : learnStrings.run.name;
  }

  protected get standing(): string {
    const run = this.#run;
    return run
      ? learnStrings.run.standing(run.solved, MOST_MISTAKES - run.mistakes)
      : learnStrings.run.best(learning().bestRun);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#ticker = window.setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener('visibilitychange', this.#restartTick);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#ticker);
    clearTimeout(this.#glance);
    document.removeEventListener('visibilitychange', this.#restartTick);
  }

  protected async nextQuestion(): Promise<Question | undefined> {
    const { solved } = this.#run!;
    const drill = await this.#supply.take(puzzleRecipe(levelAt(solved), solved));
    if (drill) this.#supply.prepare(puzzleRecipe(levelAt(solved + 1), solved + 1));
    this.#restartTick();
    return drill && { drill, tip: learnStrings.noTip };
  }

  protected takeAnswer(isRight: boolean): Onward {
    const run = this.#run!;
    run.leftMs = Math.max(0, run.leftMs - this.#restartTick());
    if (!isRight) {
      const isLast = ++run.mistakes === MOST_MISTAKES;
      return {
        forward: isLast
          ? { label: learnStrings.run.result, run: () => this.#end(learnStrings.run.outOfLives) }
          : this.next,
      };
    }
    if (++run.solved > learning().bestRun) learn(scoreInRun(run.solved));
    this.#glance = window.setTimeout(() => this.ask(), GLANCE_MS);
    return {};
  }

  /** Gives the time since it was last called. */
  #restartTick = (): number => {
    const before = this.#tickedAt;
    return (this.#tickedAt = performance.now()) - before;
  };

  #tick(): void {
    const [run, passedMs] = [this.#run, this.#restartTick()];
    // Behind the boss key's disguise it has no height.
    if (!run || !this.isAsking || document.hidden || !this.clientHeight) return;
    run.leftMs -= passedMs;
    if (run.leftMs <= 0) this.#end(learnStrings.run.outOfTime);
    else this.requestUpdate();
  }

  #end(headline: string): void {
    const { solved, toBeat } = this.#run!;
    this.stopAsking();
    this.#run = undefined;
    if (headline === learnStrings.run.outOfTime) markUnseen(this, LATE_ANSWER_MS);
    this.#rest(headline, learnStrings.run.outcome(solved, toBeat), learnStrings.run.again);
  }

  #rest(headline: string, text: string, label: string): void {
    const start = (): void => {
      this.#run = { solved: 0, mistakes: 0, leftMs: RUN_MS, toBeat: learning().bestRun };
      void this.ask();
    };
    this.show(readSketch(COVERED_BOARD).position);
    this.say(() => ({ headline, text, forward: { label, run: start } }));
  }
}

customElements.define('run-screen', RunScreen);
