import type { DrillMove } from '../../../mines/drills/drill.js';
import { neighbours } from '../../../mines/rules/size.js';
import { joined } from '../../../page/language.js';
import { spendPress } from '../../../page/unseen.js';
import { finishLesson } from '../../learn/progress.js';
import { learn } from '../../learn/store.js';
import { objectionTo, TUTORIAL_LAYOUT, TUTORIAL_STEPS, type Objection } from '../../learn/tutorial.js';
import { learnStrings } from '../../learn/strings.js';
import { switchTo } from '../../base/navigation.js';
import { MineCoach } from './mine-coach.js';
import { markNamed, marksOn } from '../../../coach/marks.js';

/** A real game on a small board, a move at a time. A wrong move is cancelled before it is played. */
export class TutorialScreen extends MineCoach {
  #index = 0;

  constructor() {
    super();
    this.board.layout = TUTORIAL_LAYOUT;
    this.board.addEventListener('game-move', () => this.#stepOn());
    this.#showStep();
  }

  protected get name(): string {
    return learnStrings.tutorial.name;
  }

  protected get standing(): string {
    return this.#index < TUTORIAL_STEPS.length
      ? learnStrings.tutorial.stepOf(this.#index + 1, TUTORIAL_STEPS.length)
      : '';
  }

  protected takeMove(move: DrillMove): boolean {
    const objection = objectionTo(TUTORIAL_STEPS[this.#index], move, this.board.visible);
    if (objection) this.#showStep({ ...objection, cell: move[1] });
    return !objection;
  }

  /** In the last step the player is free to flag. In the others, only the move that is asked for is played. */
  #stepOn(): void {
    if (this.board.status === 'won') return this.#finish();
    if (this.#index < TUTORIAL_STEPS.length - 1) spendPress();
    this.#index = Math.min(this.#index + 1, TUTORIAL_STEPS.length - 1);
    // A player who turned Flag on for that step would otherwise flag the next cell.
    if (TUTORIAL_STEPS[this.#index].name === 'safe') this.board.tap = 'reveal';
    this.#showStep();
  }

  #showStep(objection?: Objection & { cell: number }): void {
    const { name, clue: own, move } = TUTORIAL_STEPS[this.#index];
    const clue = objection?.clue ?? own;
    const size = { width: this.board.cols, height: this.board.rows };
    const lit = clue === undefined ? undefined : [clue, ...neighbours(clue, size), objection?.cell];
    const unlit = lit ? [...Array(size.width * size.height).keys()].filter(cell => !lit.includes(cell)) : [];
    this.mark([
      ...marksOn(name === 'open' ? [move[1]] : [], size, markNamed(learnStrings, 'target')),
      ...marksOn(clue === undefined ? [] : [clue], size, markNamed(learnStrings, 'ringed')),
      ...marksOn(
        objection ? [objection.cell] : [],
        size,
        objection?.reason === 'isMine' ? markNamed(learnStrings, 'mine') : markNamed(learnStrings, 'chosen'),
      ),
      ...marksOn(unlit, size, { part: 'dimmed' }),
    ]);
    const { task, text } = learnStrings.tutorial.steps[name];
    const said = objection && learnStrings.tutorial.objections[objection.reason];
    this.say(how => ({
      headline: task,
      text: joined(said ?? text, name !== 'finish' && how[move[0]]),
      takesMoves: name === 'flag' || name === 'finish' || this.board.tap === 'flag',
    }));
  }

  #finish(): void {
    this.#index = TUTORIAL_STEPS.length;
    learn(finishLesson('tutorial'));
    this.mark([]);
    this.say(() => ({
      headline: learnStrings.tutorial.won,
      verdict: 'right',
      text: learnStrings.tutorial.onward,
      others: [{ label: learnStrings.tutorial.firstLesson, run: () => switchTo('learn/single') }],
      forward: { label: learnStrings.tutorial.play, run: () => switchTo('mines') },
    }));
  }
}

customElements.define('tutorial-screen', TutorialScreen);
