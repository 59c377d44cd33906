import { IN_VIEW } from '../../../mines/drills/drill.js';

import { cellsWhere } from '../../../mines/rules/position-data.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { distanceBetween } from '../../../mines/rules/size.js';
import { findGame } from '../../data/library.js';
import { MistakeSearch, type OwnMistake } from '../../learn/mistake-search.js';
import { dueAmong, nextDueAt } from '../../learn/mistakes.js';
import { answerInMistake, setDismissed } from '../../learn/progress.js';
import { readSketch } from '../../learn/sketch.js';
import { learn, learning } from '../../learn/store.js';
import { dates, strings } from '../../locales/index.js';
import { learnStrings } from '../../learn/strings.js';
import { goBack } from '../../base/navigation.js';
import { describeError } from '../../ui/errors.js';
import { notify, reportError } from '../../ui/notices.js';
import { sizeName } from '../../widgets/group-names.js';
import { DrillScreen } from './drill-screen.js';
import { state } from 'lit/decorators/state.js';
import { markNamed, marksOn } from '../../../coach/marks.js';
import type { Choice, Onward, Question } from '../../../coach/coach.js';

const CLEARED_BOARD = '0 0 0 0 0 / 0 1 1 1 0 / 0 1 F 1 0 / 0 1 1 1 0 / 0 0 0 0 0';

/** The player's own mistakes that are due, one after another. */
export class MistakesScreen extends DrillScreen {
  #search = new MistakeSearch(() => this.#onFound());
  @state() private due: OwnMistake[] = [];
  #current?: OwnMistake;

  constructor() {
    super();
    this.board.controls = 'zoom';
  }

  protected get name(): string {
    return learnStrings.mistakes.name;
  }

  protected get standing(): string {
    return this.due.length ? learnStrings.mistakes.due(this.due.length) : '';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sayNoneIsDue();
    this.#search.run().catch(reportError);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#search.stop();
  }

  protected async nextQuestion(): Promise<Question | undefined> {
    this.#countDue();
    const mistake = (this.#current = this.due[0]);
    if (!mistake) return void this.#sayNoneIsDue();
    const dismissal = { label: strings.dismiss, run: () => this.#dismiss(mistake.key) };
    return this.#questionOn(mistake, dismissal).catch(
      error =>
        void this.say(() => ({
          headline: learnStrings.mistakes.cannotShow,
          text: describeError(error),
          forward: dismissal,
        })),
    );
  }

  protected takeAnswer(isRight: boolean): Onward {
    const mistake = this.#current!;
    learn(answerInMistake(mistake, isRight, Date.now()));
    this.#countDue();
    const { done, dueAt } = learning().mistakes[mistake.key];
    return {
      forward: this.next,
      text: !isRight ? '' : done ? learnStrings.mistakes.learnt : learnStrings.mistakes.returns(dueAt - Date.now()),
    };
  }

  async #questionOn({ game, after, slip }: OwnMistake, dismissal: Choice): Promise<Question | undefined> {
    const record = (await findGame(game.id)) as MineRecord | undefined;
    if (!record) throw new Error(strings.noSuchGame);
    const drill = await this.solver.run('drillFromGame', { record, after });
    if (!drill) return undefined;
    const { ask, position, answers } = drill;
    const [, type, cell] = record.moves[after];
    const isFar = distanceBetween(cell, answers[0], position) > IN_VIEW;
    const played = type === 'chord' ? 'chord' : drill.odds[cell] === 1 ? 'sureMine' : 'reveal';
    const what = ask === 'mine' ? 'mine' : isFar ? 'far' : played;
    // A ring on the mine that was opened would be the answer, and a ring far from the answer would hide it.
    const [nearest] = cellsWhere(position, (_, code) => code > 0).sort(
      (a, b) => distanceBetween(a, answers[0], position) - distanceBetween(b, answers[0], position),
    );
    return {
      drill,
      tip: learnStrings.mistakes.tip(sizeName(record.settings), dates.day(game.startedAt), what, Boolean(slip)),
      annotations:
        (ask === 'mine' || isFar) && nearest !== undefined
          ? marksOn([nearest], position, markNamed(learnStrings, 'ringed'))
          : marksOn([cell], position, markNamed(learnStrings, 'played')),
      others: [dismissal],
      provesFirst: what === 'sureMine' ? cell : undefined,
    };
  }

  #dismiss(key: string): void {
    const set = (isDismissed: boolean): void => {
      learn(setDismissed(key, isDismissed, Date.now()));
      void this.ask();
    };
    set(true);
    notify({ text: learnStrings.mistakes.dismissed, action: { label: strings.undo, run: () => set(false) } });
  }

  #countDue(): void {
    this.due = dueAmong(this.#search.found(), learning(), Date.now());
  }

  #onFound(): void {
    if (this.#current) this.#countDue();
    else void this.ask();
  }

  #sayNoneIsDue(): void {
    const found = this.#search.found();
    const nextAt = nextDueAt(found, learning(), Date.now());
    const text = nextAt
      ? learnStrings.mistakes.nextReturns(nextAt - Date.now())
      : found.length
        ? learnStrings.mistakes.allLearnt
        : learnStrings.mistakes.about;
    const forward = { label: strings.done, run: () => goBack('learn') };
    this.show(readSketch(CLEARED_BOARD, 1).position);
    this.say(() =>
      this.#search.isDone
        ? { headline: learnStrings.mistakes.noneDue, text, forward }
        : { headline: learnStrings.mistakes.looking },
    );
  }
}

customElements.define('mistakes-screen', MistakesScreen);
