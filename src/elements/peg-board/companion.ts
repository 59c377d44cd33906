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
import type { PuzzleRules } from '../../pegs/generate.js';
import { LEVEL_PICTURES } from '../../pegs/levels.js';
import { boardOfPicture } from '../../pegs/picture.js';
import { beginPegs, type PegRecord } from '../../pegs/record.js';
import { isValidMove, obstacleTo } from '../../pegs/rules.js';
import type { Outlook } from '../../pegs/solver/solve.js';
import { SolverClient } from '../../worker/client.js';
import { Companion } from '../shared/companion.js';
import type { MoveDetail } from '../shared/events.js';
import { randomId } from '../../page/stamp.js';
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
  #solver = new SolverClient();
  #movesOpen = false;
  #suggested?: Peg;
  /** For each next board, once the player has asked. */
  #outlooks?: Outlook[];

  constructor(host: PegBoard) {
    super(host, [pegCompanionStyles, movesStyles]);
    listenForDrags(host.renderRoot as ShadowRoot, peg => this.#dragOver(peg));
    // Leaving the page cancels a puzzle that is being made.
    host.addController({ hostConnected: () => queueMicrotask(() => host.dealIfNeeded()) });
  }

  get showsMoves(): boolean {
    return this.#movesOpen && this.host.session.open && !this.host.readOnly;
  }

  async hint(): Promise<void> {
    const { host, words } = this;
    const { game, open } = host.session;
    if (!open || !game.board) return;
    const advice = await this.#ask(this.#solver.run('pegAdvice', game.boards));
    if (!advice) return;
    if (advice.outlook === 'unknown') return this.tell({ text: words('unknownOutlook') });
    this.markAssisted();
    if (this.#movesOpen) this.toggleMoves();
    const { peg, keep } = advice;
    this.#suggested = game.board.pegs[peg!];
    if (this.#suggested)
      return this.tell({
        title: words('suggestion'),
        text: words('suggestionAt', { place: this.#placeOf(this.#suggested) }),
      });
    if (keep === undefined) return this.tell({ title: words('lostPosition'), text: words('neverWinnable') });
    const count = game.flipped.length - keep;
    this.tell({
      title: words('lostPosition'),
      actions: host.readOnly ? [] : [{ label: words('undoToWinnable', { count }), run: () => this.#undoTo(keep) }],
    });
  }

  cancel(): void {
    this.#solver.close();
  }

  /** Gives the game its level or its generated puzzle, and says whether it could. */
  async deal(record: PegRecord): Promise<boolean> {
    const { level, seed = randomId() } = record.settings;
    const rules = record.settings.rules as PuzzleRules;
    const isCurrent = (): boolean => record === this.host.session.record;
    if (!isCurrent()) return false;
    const puzzle =
      typeof level === 'number'
        ? boardOfPicture(LEVEL_PICTURES[rules][level - 1], rules)
        : await this.#ask(this.#solver.run('pegPuzzle', { rules, level: level!, seed }));
    if (puzzle && isCurrent()) this.#dealt(puzzle);
    return record.puzzle !== null;
  }

  boardReplaced(): void {
    this.#movesOpen = false;
    this.#suggested = this.#outlooks = undefined;
    this.#tellState('');
  }

  played(move: MoveDetail['move'], wasted: boolean): void {
    const { board, status } = this.host;
    if (wasted) return this.tell({ text: this.words(obstacleTo(move, board) ?? 'noPeg') });
    this.#suggested = this.#outlooks = undefined;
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

  override get dismissible(): boolean {
    return this.showsMoves || super.dismissible;
  }

  override dismiss(): void {
    if (this.showsMoves) this.toggleMoves();
    this.#suggested = undefined;
    super.dismiss();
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
      suggested: peg === this.#suggested,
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
    const { host, words } = this;
    const states = host.nextStates;
    const choices = states.map((state, index) => {
      const outlook = this.#outlooks?.[index];
      return { ...state, label: this.#placeOf(state.move), outlook, verdict: outlook && words(outlook) };
    });
    const play = ({ x, y }: PegPosition): void => {
      this.toggleMoves();
      void host.flip(x, y);
    };
    const mark = async (): Promise<void> => {
      this.#outlooks = await this.#ask(
        this.#solver.run(
          'pegOutlooks',
          states.map(state => state.board),
        ),
      );
      if (this.#outlooks) this.markAssisted();
      host.requestUpdate();
    };
    const canMark = host.session.record.settings.rules !== 'classic' && host.shared.controls.includes('hint');
    return renderChoices(
      words('nextBoards'),
      choices,
      play,
      canMark ? { label: words('markWinnable'), run: mark } : undefined,
    );
  }

  /** The solver's answer, unless it fails or the board has changed meanwhile. */
  async #ask<T>(asking: Promise<T | undefined>): Promise<T | undefined> {
    const { host } = this;
    const { session, board } = host;
    const answer = await asking.catch(error => void host.fail(error));
    if (!host.isConnected && session === host.session) this.#solver.close();
    return session === host.session && board === host.board ? answer : undefined;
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
      {
        title: host.choosing ? words('choose') : '',
        text: words(hopeless ? 'hopelessStart' : game.board?.goal ? 'trailToGoal' : record.settings.rules),
      },
      spoken,
    );
  }
}
