import type { Properties } from '../../page/options.js';
import { PEG_OPTIONS } from '../../page/peg-board/options.js';
import type { PegGame } from '../../pegs/game.js';
import type { PegRecord } from '../../pegs/record.js';
import type { NextState } from '../../pegs/rules.js';
import { BoardElement } from '../shared/board-element.js';
import type { Listening } from '../shared/events.js';
import type { StringOverrides } from '../shared/localizer.js';
import { propertiesOf, startingValues } from '../shared/options.js';
import { sharedStyles } from '../shared/styles.js';
import { nextBoardsStyles } from './assist/next-boards-view.js';
import { markStyles } from './grid/mark-styles.js';
import { gridStyles } from './grid/styles.js';
import type { PegTexts } from './locales/index.js';
import { readPegSetup } from './setup.js';
import { PegContext } from './context.js';

export type PegStrings = StringOverrides<PegTexts>;

export interface PegBoard extends Properties<Omit<typeof PEG_OPTIONS, 'strings'>> {
  /** Texts to use in place of the board's own. */
  strings?: PegStrings;
}

/**
 * A game of Peg Reversal.
 *
 * @slot learn-REASON - Beside the name of that reason in a hint, as in `learn-two-ways`.
 * @csspart peg - Every peg. It also has one of the next two parts.
 * @csspart black - A black peg.
 * @csspart white - A white peg.
 * @csspart legal - A peg that can be flipped.
 * @csspart last - The end of the trail.
 * @csspart goal - The peg that must be flipped last.
 * @csspart suggested - The peg that a hint suggests.
 * @csspart spoiled - A number that has too many white neighbours.
 * @csspart hopeless - A start that cannot be won.
 * @csspart clue - A peg that a hint names by a letter. It also has one of `tone-a` to `tone-d`, for its colour.
 * @csspart area - A peg in a group that a hint speaks of.
 * @csspart dimmed - A peg that a hint is not about.
 * @csspart dotted - A peg of one colour of the chequerboard, where a hint counts those.
 * @csspart clear-button - The button that rubs out every pencil mark.
 * @csspart pencil-from - The peg from which the pencil will draw.
 * @csspart mark - A mark between two pegs. It also has `link`, `cross` or `before`, and one of the next three parts.
 * @csspart pencilled - A mark of the player's, or one that a hint has found earlier.
 * @csspart found - A mark that this page of a hint finds.
 * @csspart supposed - A mark that holds only within a hint's supposition.
 * @csspart thumbnail - A next board in the Moves view. Once the player asks, it also has one of the next three parts.
 * @csspart winnable - A next board that can be won.
 * @csspart lost - A next board that cannot be won.
 * @csspart unknown - A next board that is too large to solve.
 */
export class PegBoard extends BoardElement<PegRecord, PegGame> {
  static override properties = propertiesOf(PEG_OPTIONS);
  static override styles = [...sharedStyles, gridStyles, markStyles, nextBoardsStyles];

  declare addEventListener: Listening<PegRecord>;
  declare removeEventListener: Listening<PegRecord>;
  #current = this.useContext(new PegContext(this, () => readPegSetup(this)));

  constructor() {
    super();
    Object.assign(this, startingValues(PEG_OPTIONS));
  }

  /** `{ move, board }` for each valid move. */
  get nextStates(): NextState[] {
    return this.#current().moves.nextStates;
  }

  /** Flips a peg. The centre is 0,0. An illegal flip gives false. */
  async flip(x: number, y: number): Promise<boolean> {
    return this.#current().moves.flip({ x, y });
  }

  /** Takes the last flip back, or else the player's choice of a start. */
  undo(): Promise<boolean> {
    return this.#current().moves.undo();
  }

  /** Plays the flip that was last taken back. */
  redo(): Promise<boolean> {
    return this.#current().moves.redo();
  }
}
