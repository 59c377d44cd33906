import { html } from 'lit';
import type { Recipe } from '../../../mines/drills/drill.js';
import type { Technique } from '../../../mines/explain/explanation.js';
import { median } from '../../../storage/statistics.js';
import { LESSONS } from '../../learn/lessons.js';
import { answerInTime } from '../../learn/progress.js';
import { readSketch } from '../../learn/sketch.js';
import { learn, learning } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';
import { strings } from '../../locales/index.js';
import { renderSparkline } from '../../widgets/sparkline.js';
import type { Extras } from './coach-screen.js';
import { DrillScreen } from './drill-screen.js';
import { DrillSupply } from '../../../coach/drill-supply.js';
import type { Onward, Question } from '../../../coach/coach.js';

/** A time that is shown is the median of so many answers. */
const RUN = 5;
/** Long enough to read the time, and for the second tap of a double one to pass. */
const GLANCE_MS = 900;

/** Drills of one pattern, each against the clock. */
export class TimedScreen extends DrillScreen {
  #technique: Technique;
  #recipe: Recipe;
  #supply = new DrillSupply(this.solver);
  /** When the position was shown. Undefined once the page has been hidden, since that time is not the player's. */
  #askedAt?: number;
  #glance?: number;

  constructor(technique: Technique) {
    super();
    [this.#technique, this.#recipe] = [technique, { ask: 'safe', techniques: [technique] }];
    this.#supply.prepare(this.#recipe);
    this.show(readSketch(LESSONS[technique].icon).position);
    this.say(() => ({
      headline: strings.timed.drill,
      text: strings.timed.rules,
      forward: { label: learnStrings.run.start, run: () => this.ask() },
    }));
  }

  protected get name(): string {
    return learnStrings.lessons[this.#technique].name;
  }

  protected get standing(): string {
    const times = this.#times;
    const textOf = (some: number[]): string => strings.timed.seconds(median(some)!);
    return times.length > RUN ? strings.timed.standing(textOf(times.slice(0, RUN)), textOf(times.slice(-RUN))) : '';
  }

  protected override get extras(): Extras {
    const [extras, times] = [super.extras, this.#times];
    const line =
      times.length > 1
        ? renderSparkline(
            times.map(ms => -ms),
            '',
            times.map(strings.timed.seconds).join(', '),
          )
        : '';
    return { ...extras, tool: html`${line}${extras.tool}` };
  }

  get #times(): number[] {
    return (learning().timed?.[this.#technique] ?? []).map(([, ms]) => ms);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#stopClock);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#glance);
    document.removeEventListener('visibilitychange', this.#stopClock);
  }

  protected async nextQuestion(): Promise<Question | undefined> {
    const drill = await this.#supply.take(this.#recipe);
    if (drill) this.#supply.prepare(this.#recipe);
    this.#askedAt = document.hidden ? undefined : performance.now();
    return drill && { drill, tip: '' };
  }

  protected takeAnswer(isRight: boolean): Onward {
    if (!isRight || this.#askedAt === undefined) return { forward: this.next };
    const ms = Math.round((performance.now() - this.#askedAt) / 10) * 10;
    learn(answerInTime(this.#technique, [Date.now(), ms]));
    this.#glance = window.setTimeout(() => this.ask(), GLANCE_MS);
    return { text: strings.timed.seenIn(strings.timed.seconds(ms)) };
  }

  #stopClock = (): void => (this.#askedAt = undefined);
}

customElements.define('timed-screen', TimedScreen);
