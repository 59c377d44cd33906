import { answerInPuzzles, levelAfter } from '../../learn/progress.js';
import { puzzleRecipe } from '../../learn/puzzles.js';
import { learn, learning } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';
import { DrillScreen } from './drill-screen.js';
import { describeLevel } from './standing.js';
import { DrillSupply } from '../../../coach/drill-supply.js';
import type { Onward, Question } from '../../../coach/coach.js';

const level = (): number => levelAfter(learning().puzzleSteps);

/** The ladder: endless positions, at the level that the player's answers have led to. It gives no tip. */
export class PuzzleScreen extends DrillScreen {
  #supply = new DrillSupply(this.solver);
  #asked = 0;

  protected get name(): string {
    return learnStrings.puzzles;
  }

  protected get standing(): string {
    return describeLevel();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.ask();
  }

  protected async nextQuestion(): Promise<Question | undefined> {
    const drill = await this.#supply.take(puzzleRecipe(level(), this.#asked++));
    return drill && { drill, tip: learnStrings.noTip };
  }

  protected takeAnswer(isRight: boolean): Onward {
    const before = level();
    learn(answerInPuzzles(isRight));
    this.#supply.prepare(puzzleRecipe(level(), this.#asked));
    const tell = level() > before ? learnStrings.levelUp : learnStrings.levelDown;
    return { forward: this.next, text: level() === before ? '' : tell(level()) };
  }
}

customElements.define('puzzle-screen', PuzzleScreen);
