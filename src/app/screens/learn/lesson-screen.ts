import type { DrillMove } from '../../../mines/drills/drill.js';
import { LESSON_IDS, LESSONS, type Lesson, type LessonId } from '../../learn/lessons.js';
import { answerInLesson } from '../../learn/progress.js';
import { readSketch } from '../../learn/sketch.js';
import { learn, learning } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';
import { goBack, switchTo } from '../../base/navigation.js';
import { DrillScreen } from './drill-screen.js';
import { describeLesson } from './standing.js';
import { strings } from '../../locales/index.js';
import { DrillSupply } from '../../../coach/drill-supply.js';
import type { Choice, Onward, Question } from '../../../coach/coach.js';
import { RECIPES } from '../../../coach/recipes.js';

/** A worked example, and then drills for as long as the player likes. */
export class LessonScreen extends DrillScreen {
  #id: LessonId;
  #lesson: Lesson;
  #supply = new DrillSupply(this.solver);
  #asked = 0;
  #page = 0;

  constructor(id: LessonId) {
    super();
    this.#id = id;
    this.#lesson = LESSONS[id];
    this.#supply.prepare(RECIPES[id][0]);
    this.#showExample(0);
  }

  protected get name(): string {
    return learnStrings.lessons[this.#id].name;
  }

  protected get standing(): string {
    return describeLesson(learning().lessons[this.#id]) ?? (this.#asked ? learnStrings.toPass : '');
  }

  protected async nextQuestion(): Promise<Question | undefined> {
    const drills = RECIPES[this.#id];
    const drill = await this.#supply.take(drills[this.#asked++ % drills.length]);
    if (drill) this.#supply.prepare(drills[this.#asked % drills.length]);
    return drill && { drill, tip: learnStrings.tips[this.#id][drill.ask]! };
  }

  protected takeAnswer(isRight: boolean): Onward {
    const hadPassed = learning().lessons[this.#id]?.passed;
    learn(answerInLesson(this.#id, isRight));
    if (hadPassed || !learning().lessons[this.#id].passed) return { forward: this.next };
    const following = LESSON_IDS[LESSON_IDS.indexOf(this.#id) + 1];
    return {
      text: learnStrings.passed,
      others: [{ ...this.next, label: learnStrings.moreDrills }],
      forward: following
        ? { label: learnStrings.nextLesson, run: () => switchTo(`learn/${following}`) }
        : { label: strings.done, run: () => goBack('learn') },
    };
  }

  protected override takeMove(move: DrillMove): boolean {
    if (!this.#asked && String(move) === String(this.#lesson.moves?.[this.#page])) this.#showExample(this.#page + 1);
    return super.takeMove(move);
  }

  #showExample(index: number): void {
    this.#page = index;
    const { example, mines } = this.#lesson;
    const { position, annotations } = readSketch(example[index], mines);
    const turn = (label: string, by: number): Choice => ({ label, run: () => this.#showExample(index + by) });
    this.show(position, annotations);
    this.say(how => ({
      headline: learnStrings.example(index + 1, example.length),
      text: learnStrings.lessons[this.#id].example(how)[index],
      others: [index ? turn(learnStrings.back, -1) : { ...this.next, label: learnStrings.skipToDrills }],
      forward: index + 1 < example.length ? turn(learnStrings.next, 1) : { ...this.next, label: learnStrings.tryIt },
    }));
  }
}

customElements.define('lesson-screen', LessonScreen);
