import { html, type TemplateResult } from 'lit';
import { isInPlay, pegIndex, samePlace, type Board, type Peg } from '../../../pegs/board.js';
import { afterFirstRender, find } from '../../shared/host.js';
import { clearRoom } from '../../shared/room.js';
import { blankOf } from '../shown-board.js';
import { boundsOf, trailTo } from './drawing.js';
import { lookOf } from './looks.js';
import { pegOf, renderPegGrid } from './peg-view.js';
import type { DrawnMark } from './spotlight.js';
import type { PegContext } from '../context.js';

const CENTRE = { x: 0, y: 0 };

/** The peg that the cursor reaches: the next one in a direction, or for a long step the farthest. */
function stepCursor(board: Board, cursor: number, columns: number, rows: number): number {
  const from = board.pegs[cursor];
  const distance = (peg: Peg): number =>
    (peg.x - from.x) * Math.sign(columns) + (peg.y - from.y) * Math.sign(rows) * 99;
  const ahead = board.pegs
    .filter(peg => (columns || peg.x === from.x) && (rows || peg.y === from.y) && distance(peg) > 0)
    .sort((a, b) => distance(a) - distance(b));
  return ahead.length ? board.pegs.indexOf(ahead.at(Math.abs(columns + rows) > 1 ? -1 : 0)!) : cursor;
}

/** The pegs on the screen, and the cursor among them. */
export class PegGrid {
  #context: PegContext;
  #cursor = 0;
  /** The most that the open sheet has covered of a room of this size. */
  #covered?: { size: string; below: number };

  constructor(context: PegContext) {
    const { host } = (this.#context = context);
    host.addController({ hostUpdated: () => this.#keepClearOfPanel() });
    afterFirstRender(host, () =>
      host.renderRoot.addEventListener('focusin', event => {
        this.#cursor = pegOf(event.target) ?? this.#cursor;
        host.requestUpdate();
      }),
    );
  }

  resetCursor(): void {
    const { shown } = this.#context;
    const { pegs, last } = shown.board;
    this.#cursor = pegIndex(last ?? pegs.find(peg => peg.color === 'white') ?? CENTRE, shown.board);
  }

  moveCursor(columns: number, rows: number): void {
    this.#focus(stepCursor(this.#context.shown.board, this.#cursor, columns, rows));
  }

  /** Gives the focus to the peg at the cursor, and returns its index. */
  focusCursor(): number {
    this.#focus(this.#cursor);
    return this.#cursor;
  }

  /** `keys` tells a screen reader how to play. While there is a `cover`, it lies over the pegs. */
  render(keys: string, cover: TemplateResult | undefined): TemplateResult {
    const { columns, rows } = boundsOf(this.#context.shown.board);
    return html`<div class="stage" dir="ltr" .style=${`--columns:${columns};--rows:${rows}`}>
      <div class="room" ?inert=${cover}>${this.#context.shown.awaited ? '' : this.#renderPegs(keys)}</div>
      ${cover}
    </div>`;
  }

  #renderPegs(keys: string): TemplateResult {
    const { options, game, shown, hints, pencil, words } = this.#context;
    const { paused, game: played } = game.session;
    const { choosing } = shown;
    const spotlight = hints.spotlight ?? {};
    const board = paused ? blankOf(shown.board.pegs) : (spotlight.board ?? shown.board);
    const marks = (
      paused ? [] : (spotlight.marks ?? pencil.marks.map((mark): DrawnMark => [mark, 'pencilled']))
    ).filter(([[from, to]]) => isInPlay(from, board) && isInPlay(to, board));
    const isHopeless = (peg: Peg): boolean =>
      shown.isHopelessStart(peg) && (choosing || (samePlace(peg, board.last) && !played.flipped.length));
    const scene = { board, spotlight, marks, choosing, isHopeless, pencilFrom: pencil.from, words };
    return renderPegGrid({
      ...{ board, words, keys, marks },
      name: options.values.heading || words('name'),
      readOnly: options.values.readOnly,
      cursor: this.#cursor,
      draws: pencil.inHand,
      lookOf: peg => (paused ? { legal: false } : lookOf(peg, scene)),
      trail: trailTo(board, played.boards),
    });
  }

  /** From page to page of a sheet the board only shrinks, so that it does not jump about. */
  #keepClearOfPanel(): void {
    const { host } = this.#context;
    const room = find(host, '.room')!;
    const clear = find(host, '[part=message]') && clearRoom(host, room);
    const isSheet = find(host, '.sheet') !== null;
    const size = `${room.clientWidth} ${room.clientHeight}`;
    const before = isSheet && this.#covered?.size === size ? this.#covered.below : 0;
    const below = clear ? Math.max(room.clientHeight - clear.size[1], before) : 0;
    this.#covered = isSheet ? { size, below } : undefined;
    room.style.cssText = clear
      ? `--beside:${room.clientWidth - clear.size[0]}px;--left:${clear.left}px;--below:${below}px`
      : '';
  }

  #focus(peg: number): void {
    find(this.#context.host, `[data-peg="${peg}"]`)?.focus();
  }
}
