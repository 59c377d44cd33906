import { html, LitElement, type TemplateResult } from 'lit';
import { Coach, type Choice, type Onward, type Prompt, type Question } from '../../coach/coach.js';
import type { CoachWords, Gestures } from '../../coach/en.js';
import { gesturesOn, watchDevice, type Device } from '../../coach/gestures.js';
import { describeMarks } from '../../coach/marks.js';
import { coachWordsFor } from '../../coach/words.js';
import { failure, FlagstoneError, messageOf } from '../../core/errors.js';
import { reword } from '../../core/phrases.js';
import { positionLine } from '../../mines/formats/position-text.js';
import type { PositionData } from '../../mines/rules/position.js';
import { joined } from '../../page/language.js';
import { MINE_COMMANDS } from '../../page/mine-board/commands.js';
import type { Properties } from '../../page/options.js';
import { translationFor } from '../../page/translations.js';
import { guardUnseen } from '../../page/unseen.js';
import type { Annotation } from '../mine-board/index.js';
import { emitError, emitterFor } from '../shared/events.js';
import { OptionsController, propertiesOf, startingValues } from '../shared/options.js';
import { panelStyles } from '../shared/panel-styles.js';
import { baseStyles, paletteStyles } from '../shared/styles.js';
import { Surroundings } from '../shared/surroundings.js';
import type { DrillEventMap } from './events.js';
import { exercisesOf, type Exercises } from './exercises.js';
import { DRILL_OPTIONS } from './options.js';
import { shareLine } from './share-line.js';
import { drillStyles } from './styles.js';

const KEYS = { open: MINE_COMMANDS.open.keys, flag: MINE_COMMANDS.flag.keys };

// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface MineDrill extends Properties<typeof DRILL_OPTIONS> {}

/**
 * Minesweeper exercises, which are dealt, judged and explained.
 *
 * @csspart heading - The title.
 * @csspart task - The task, or the verdict.
 * @csspart board - The `<mine-board>`.
 * @csspart coach - The tip or the remark, with the buttons.
 * @csspart button - Every button.
 * @csspart error - What is wrong with the options or the positions.
 */
export class MineDrill extends LitElement {
  static override properties = propertiesOf(DRILL_OPTIONS);
  static override styles = [baseStyles, paletteStyles, panelStyles, drillStyles];

  #board = document.createElement('mine-board');
  #surroundings = new Surroundings(this);
  #options = new OptionsController(this, DRILL_OPTIONS, { emit: emitterFor(this, 'mines'), afterOptions: () => {} });
  #coach = new Coach({
    board: this.#board,
    words: () => this.#words,
    show: (position, annotations) => this.#show(position, annotations),
    say: describe => this.#say(describe),
    report: error => emitError(emitterFor(this, 'mines'), failure('internal-error', 'An exercise failed', error)),
    nextQuestion: () => this.#nextQuestion(),
    takeAnswer: isRight => this.#takeAnswer(isRight),
  });
  #describe: (how: Gestures) => Prompt = () => ({ headline: '' });
  #annotations: Annotation[] = [];
  #device!: Device;
  #exercises?: Exercises;
  /** What the exercises were made from. A change starts them again. */
  #asked?: string;
  #answers: boolean[] = [];
  #step = 0;
  #isExplaining = false;
  #hadFocus = false;

  constructor() {
    super();
    Object.assign(this, startingValues(DRILL_OPTIONS));
    const board = this.#board;
    Object.assign(board, { finishedNumbers: 'stay', bossPresses: 0, keys: { restart: [], pause: [] } });
    board.setAttribute('controls', '');
    board.setAttribute('part', 'board');
    watchDevice(this, device => ((this.#device = device), this.requestUpdate()));
    board.addEventListener(
      'cell-action',
      ({ detail: { type, x, y } }) => this.#isExplaining || this.#coach.takeMove([type, y * board.cols + x]),
    );
    board.addEventListener('sheet-toggle', ({ detail }) => {
      this.#isExplaining = detail.open;
      this.requestUpdate();
    });
  }

  /** Starts again from the first exercise. */
  restart(): void {
    this.#asked = undefined;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // What was being made for it is lost.
    if (this.#coach.solver.busy) this.#asked = undefined;
    this.#coach.solver.close();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    guardUnseen(root);
    return root;
  }

  protected override willUpdate(): void {
    this.#options.markStale();
    this.#options.apply();
    const { technique, count, seed, positions, theme } = this.#options.values;
    const asked = JSON.stringify([technique, count, seed, positions, this.#surroundings.lang]);
    if (asked !== this.#asked && this.isConnected) void this.#start((this.#asked = asked));
    Object.assign(this.#board, { theme, annotations: this.#isExplaining ? undefined : this.#annotations });
    this.#hadFocus ||= this.matches(':focus-within');
  }

  protected override render(): TemplateResult {
    const [words, board, { heading, theme }] = [this.#words, this.#board, this.#options.values];
    const {
      headline,
      verdict,
      text,
      forward,
      others = [],
      takesMoves,
    } = this.#describe(gesturesOn(this.#device, words, { tap: board.tap, revealButton: 0, flagButton: 2, keys: KEYS }));
    const [{ hasScheme, hasFont }, translation, count] = [
      this.#surroundings.styles,
      translationFor(this.#surroundings.lang),
      this.#exercises?.count,
    ];
    const button = ({ label, run }: Choice, look = ''): TemplateResult =>
      html`<button part="button" class=${look} @click=${() => run()}>${label}</button>`;
    const switchTap = (): void => {
      board.tap = board.tap === 'flag' ? 'reveal' : 'flag';
      this.requestUpdate();
    };
    return html`<div
      class="frame ${hasScheme ? 'has-scheme' : ''} ${hasFont ? '' : 'no-font'}"
      data-theme=${theme}
      role="group"
      aria-label=${heading || words.drill.name}
    >
      <div class="lesson" lang=${translation?.lang ?? 'en'} dir=${this.#surroundings.dir ?? translation?.dir ?? 'ltr'}>
        ${heading ? html`<div part="heading" role="heading" aria-level="2"><bdi>${heading}</bdi></div>` : ''}
        ${this.#problems.map(problem => html`<div part="error" role="alert" dir="auto">${problem}</div>`)}
        ${count && this.#step ? html`<p class="figures"><span>${words.drill.progress(this.#step, count)}</span><span>${words.drill.minesLeft(board.minesLeft)}</span></p>` : ''}
        <p part="task" class=${verdict ?? ''} role="status">${headline}</p>
        ${board.position ? board : ''}
        <div part="coach" ?hidden=${this.#isExplaining || !count}>
          <p role="status">${text} <span class="unseen">${describeMarks(words, this.#annotations)}</span></p>
          <div class="actions">
            ${takesMoves ? html`<button part="button" aria-pressed=${board.tap === 'flag'} @click=${switchTap}>${words.drill.flag}</button>` : ''}
            ${others.map(choice => button(choice))} ${forward && button(forward, 'forward')}
          </div>
        </div>
      </div>
    </div>`;
  }

  /** A player who had the focus here is given the board for a question, and the way on after it. */
  protected override updated(): void {
    const forward = this.#isExplaining ? null : this.renderRoot.querySelector<HTMLElement>('.forward');
    if (this.#hadFocus && !this.renderRoot.querySelector('[part=coach]:not([hidden]) :focus')) {
      if (forward) forward.focus({ preventScroll: true });
      else if (!this.#board.matches(':focus-within')) this.#board.focus();
    }
    this.#hadFocus = false;
  }

  get #words(): CoachWords {
    return coachWordsFor(this.#surroundings.lang);
  }

  #describeFault([position, error]: Exercises['faults'][0]): string {
    const { drill } = this.#words;
    return joined(drill.badPosition(position), error ? this.#describeError(error) : drill.nothingProvable);
  }

  #describeError(error: unknown): string {
    const phrase = error instanceof FlagstoneError && error.phrase;
    return phrase ? reword(phrase, translationFor(this.#surroundings.lang)?.refusals ?? {}) : messageOf(error);
  }

  get #problems(): string[] {
    return [
      ...this.#options.problems.map(error => this.#describeError(error)),
      ...(this.#exercises?.faults ?? []).map(fault => this.#describeFault(fault)),
    ];
  }

  #emit<Name extends keyof DrillEventMap>(name: Name, detail: DrillEventMap[Name]['detail']): void {
    this.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail }));
  }

  #show(position: PositionData, annotations: Annotation[]): void {
    [this.#board.position, this.#annotations] = [positionLine(position), annotations];
    this.requestUpdate();
  }

  #say(describe: (how: Gestures) => Prompt): void {
    this.#describe = describe;
    this.requestUpdate();
  }

  async #start(asked: string): Promise<void> {
    this.#coach.stopAsking();
    this.#coach.solver.cancel();
    [this.#answers, this.#step, this.#describe] = [[], 0, () => ({ headline: '' })];
    const exercises = await exercisesOf(this.#options.values, this.#coach.solver);
    if (!exercises || asked !== this.#asked) return;
    this.#exercises = exercises;
    for (const fault of exercises.faults)
      emitterFor(this, 'mines')('game-error', { code: 'invalid-attribute', message: this.#describeFault(fault) });
    if (exercises.count) await this.#coach.ask();
    else this.#board.position = undefined;
    this.requestUpdate();
  }

  async #nextQuestion(): Promise<Question | undefined> {
    const drill = await this.#exercises!.at(this.#answers.length);
    const { technique, positions } = this.#options.values;
    const { tips, noTip } = this.#words;
    if (drill) this.#step = this.#answers.length + 1;
    return (
      drill && { drill, tip: positions.trim() ? (drill.ask === 'safe' ? noTip : '') : tips[technique][drill.ask]! }
    );
  }

  #takeAnswer(isRight: boolean): Onward {
    const [{ count }, index] = [this.#exercises!, this.#answers.push(isRight) - 1];
    const right = this.#answers.filter(Boolean).length;
    // The host hears once the verdict is in place, since it may answer by starting again.
    queueMicrotask(() => {
      this.#emit('drill-answer', { index, count, isRight });
      if (index + 1 === count) this.#emit('drill-end', { count, right });
    });
    const words = this.#words;
    return {
      forward:
        index + 1 < count
          ? { label: words.next, run: () => this.#coach.ask() }
          : { label: words.drill.result, run: () => this.#end(right, count) },
    };
  }

  #end(right: number, count: number, remark = ''): void {
    const { drill } = this.#words;
    const marks = this.#answers.map(isRight => (isRight ? '✓' : '✗')).join('');
    const line = `${this.#options.values.heading || drill.name}: ${drill.score(right, count)} ${marks}`;
    const share = async (): Promise<void> =>
      this.#end(right, count, { shared: '', copied: drill.copied, refused: drill.copyIt }[await shareLine(line)]);
    this.#coach.stopAsking();
    this.#annotations = [];
    this.#say(() => ({
      headline: drill.score(right, count),
      text: joined(line, remark),
      others: [{ label: drill.again, run: () => this.restart() }],
      forward: { label: drill.share, run: share },
    }));
  }
}
