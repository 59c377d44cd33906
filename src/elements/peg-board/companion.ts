import { html, type TemplateResult } from 'lit';
import {
  blackCount,
  pegIndex,
  samePlace,
  whiteNeighbours,
  type Board,
  type Peg,
  type PegPosition,
} from '../../pegs/board.js';
import { beginPegs } from '../../pegs/record.js';
import { isValidMove, obstacleTo } from '../../pegs/rules.js';
import { Companion } from '../shared/companion.js';
import type { MoveDetail } from '../shared/events.js';
import { wordsFrom, type Words } from '../shared/strings.js';
import { pegCompanionStrings } from './companion-strings.js';
import { pegCompanionStyles } from './companion-styles.js';
import { listenForDrags } from './drag.js';
import { boundsOf, viewBoxOf } from './drawing.js';
import type { PegLook } from './grid.js';
import { movesStyles, renderChoices } from './moves-view.js';
import type { PegBoard } from './peg-board.js';
import { crossPuzzle } from './setup.js';

/** A trail alternates between the colours of a chessboard, and the cross has one more peg of the centre's colour. */
const isHopelessStart = ({ x, y }: PegPosition): boolean => (x + y) % 2 !== 0;

export default class PegCompanion extends Companion<PegBoard> {
  protected words: Words<typeof pegCompanionStrings> = wordsFrom(pegCompanionStrings, () => this.host.strings);
  #movesOpen = false;

  constructor(host: PegBoard) {
    super(host, [pegCompanionStyles, movesStyles]);
    listenForDrags(host.renderRoot as ShadowRoot, peg => this.#dragOver(peg));
  }

  get showsMoves(): boolean {
    return this.#movesOpen && this.host.session.open && !this.host.readOnly;
  }

  async hint(): Promise<void> {}

  cancel(): void {}

  boardReplaced(): void {
    this.#movesOpen = false;
    this.#tellState('');
  }

  played(move: MoveDetail['move'], wasted: boolean): void {
    const { board, status } = this.host;
    if (wasted) return this.tell({ text: this.words(obstacleTo(move, board) ?? 'noPeg') });
    this.playSound(status === 'won' ? 'won' : status === 'stuck' ? 'lost' : 'move');
    if (this.#movesOpen && status !== 'playing') this.toggleMoves();
    this.#tellState(this.words(move.type === 'undo' ? 'undone' : 'flipped', { count: blackCount(board) }));
  }

  /** Makes the peg at `start` the white one; if another was chosen meanwhile, flips it instead. */
  async choose(start: PegPosition): Promise<boolean> {
    const { host } = this;
    if (!host.choosing) return host.flip(start.x, start.y);
    if (!host.session.open || pegIndex(start, host.board) < 0) return false;
    this.#dealt(crossPuzzle(start, host.session.record.settings.rules));
    if (host.isConnected) await host.updateComplete;
    return true;
  }

  toggleMoves(): void {
    const { host } = this;
    const hadFocus = host.matches(':focus-within');
    this.#movesOpen = !this.#movesOpen && host.nextStates.length > 0;
    if (this.#movesOpen) this.tell();
    host.requestUpdate();
    void host.updateComplete.then(() => {
      if (!hadFocus) return;
      if (this.showsMoves)
        host.renderRoot.querySelector<HTMLElement>('.choices button')?.focus({ preventScroll: true });
      else host.refocus();
    });
  }

  lookOf(peg: Peg): PegLook {
    const { board, choosing, session } = this.host;
    const black = peg.color === 'black';
    const last = samePlace(peg, board.last);
    const count = black && board.rules === 'tally' ? peg.count : undefined;
    const traits = {
      goal: black && board.rules === 'trail' && samePlace(peg, board.goal),
      last,
      hopeless: this.#isPlainTrail && isHopelessStart(peg) && (choosing || (last && !session.game.flipped.length)),
      spoiled: whiteNeighbours(peg, board) > (count ?? 4),
    };
    const parts = (Object.keys(traits) as (keyof typeof traits)[]).filter(trait => traits[trait]);
    const spoken = [...(count ? [this.words('needs', { count })] : []), ...parts.map(part => this.words(part))];
    return { legal: choosing ? !traits.hopeless : isValidMove(peg, board), parts, count, spoken };
  }

  renderThread(): TemplateResult | undefined {
    const { board, session } = this.host;
    if (board.rules !== 'trail') return undefined;
    const points = session.game.boards.flatMap(({ last }) => (last ? `${last.x},${last.y}` : []));
    return html`<svg class="thread" viewBox=${viewBoxOf(boundsOf(board))} aria-hidden="true">
      <polyline points=${points.join(' ')} />
    </svg>`;
  }

  renderMoves(): TemplateResult | undefined {
    if (!this.showsMoves) return undefined;
    const choices = this.host.nextStates.map(state => ({ ...state, label: this.#placeOf(state.move) }));
    return renderChoices(this.words('nextBoards'), choices, ({ x, y }) => {
      this.toggleMoves();
      void this.host.flip(x, y);
    });
  }

  get #isPlainTrail(): boolean {
    const { rules, level, fixed } = this.host.session.record.settings;
    return rules === 'trail' && !level && !fixed;
  }

  #placeOf({ x, y }: PegPosition): string {
    const { left, top } = boundsOf(this.host.board);
    return this.words('place', { row: y - top + 1, column: x - left + 1 });
  }

  #dealt(puzzle: Board): void {
    const { session } = this.host;
    session.record.puzzle = puzzle;
    session.game = beginPegs(session.record);
    this.host.boardReplaced();
    this.host.changed();
  }

  #dragOver(index: number): boolean {
    const { host } = this;
    const { board, session } = host;
    if (host.readOnly || !session.open || board.rules !== 'trail') return false;
    const peg = board.pegs[index];
    if (samePlace(peg, session.game.boards.at(-2)?.last)) void host.undo();
    else if (isValidMove(peg, board)) void host.flip(peg.x, peg.y);
    else return false;
    return true;
  }

  /** Takes flips back until `kept` of them stand. */
  #undoTo(kept: number): void {
    for (let left = this.host.session.game.flipped.length; left > kept; left--) void this.host.undo();
  }

  /** Says what the player needs to know now: the rule, that they are stuck, or that they have won. */
  #tellState(spoken: string): void {
    const { words, host } = this;
    const { game, record } = host.session;
    if (game.status === 'won') return this.tellWin();
    if (game.status === 'stuck') {
      const actions = [
        { label: words('undoLast'), run: () => host.undo() },
        { label: words('startOver'), run: () => this.#undoTo(0) },
      ];
      return this.tell(this.chatty ? { title: words('noMoves'), actions } : undefined, words('noMoves'));
    }
    if (game.flipped.length || !this.chatty) return this.tell(undefined, spoken);
    const hopeless = this.#isPlainTrail && (!game.board || isHopelessStart(game.board.last ?? { x: 0, y: 0 }));
    this.tell(
      { title: host.choosing ? words('choose') : '', text: words(hopeless ? 'hopelessStart' : record.settings.rules) },
      spoken,
    );
  }
}
