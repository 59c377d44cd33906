import type { Host } from '../../shared/host.js';
import { clearRoom } from '../../shared/room.js';
import { clamp, type Point } from './geometry.js';
import { exactFit } from './pitch.js';
import type { Viewport } from './viewport.js';

/** Below the first, a clue's letter cannot be read, and the board is enlarged to the second. */
const [TOO_SMALL_PITCH, READABLE_PITCH] = [28, 38];
/** Below this, even a plain mark is hard to find. */
const SPECK_PITCH = 14;
/** The board shrinks no further than the first for a cell that is merely wanted, or the second for any. */
const [SMALL_PITCH, SMALLEST_PITCH] = [20, 16];
/** A finished board is shown whole beside its result if its numbers can still be read. */
const LEGIBLE_PITCH = 11;
/** After a move the board stays where it is for this long, since the next tap is already aimed. */
const REST_MS = 1200;

type View = Pick<Viewport, 'geometry' | 'pitch' | 'usualPitch' | 'isPitchGiven' | 'pointAt' | 'hold' | 'release'>;

export interface Focus {
  /** If they cannot all be shown, the first is. With none, the board can still be scrolled clear of the panel. */
  cells: number[];
  also?: number;
  /** The cells have letters or badges. */
  hasSmallPrint?: boolean;
  /** All of the board is wanted, and `cells` only if that cannot be. */
  whole?: boolean;
}

/** Keeps some cells in view above the panel, by moving the board and, if it must, by scaling it. */
export class Spotlight {
  #host: Host;
  #viewport: View;
  #focus?: Focus;
  /** What the view was last fitted to. While that holds, the player may pan away. */
  #fitted: unknown[] = [];
  #movedAt = -Infinity;
  #timer?: number;

  constructor(host: Host, viewport: View) {
    this.#host = host;
    this.#viewport = viewport;
  }

  /** Undefined puts the board back. */
  keep(focus: Focus | undefined): void {
    if (!focus && !this.#focus) return;
    this.#focus = focus;
    clearTimeout(this.#timer);
    if (focus) return;
    // Only a move that ends it, which is heard of next, makes the board wait.
    this.#movedAt = -Infinity;
    this.#releaseOnceRested();
  }

  /** Puts the board back with no rest, since no tap is aimed at another game. */
  drop(): void {
    this.#movedAt = -Infinity;
    this.#focus = undefined;
    clearTimeout(this.#timer);
    if (this.#fitted.length) this.#release();
  }

  moved(): void {
    this.#movedAt = performance.now();
  }

  /** To be called after each update, when the panel has its size. */
  follow(scroller: HTMLElement): void {
    const [focus, viewport] = [this.#focus, this.#viewport];
    if (!focus || !scroller.clientWidth) return;
    const stage = scroller.getBoundingClientRect();
    const { size: room, left } = clearRoom(this.#host, scroller);
    const fitted = [focus, ...room, left, viewport.geometry, viewport.usualPitch];
    if (fitted.every((each, index) => each === this.#fitted[index])) return;
    this.#fitted = fitted;
    // A result that is beside the stage leaves the board as the player had it.
    if (focus.whole && room[0] === scroller.clientWidth && room[1] === scroller.clientHeight) return viewport.release();
    const { pitch, spans } = this.#frame(focus, room);
    const corner = viewport.pointAt([stage.left + (left * stage.width) / scroller.offsetWidth, stage.top]);
    const origin = spans.map(([first, end], axis) => {
      const now = -corner[axis] * viewport.pitch;
      const isInView = now + first * pitch > -1 && now + end * pitch < room[axis] + 1;
      if (!focus.cells.length || (pitch === viewport.pitch && isInView)) return now;
      const spare = room[axis] - viewport.geometry.extent[axis] * pitch;
      const centred = (room[axis] - (first + end) * pitch) / 2;
      return spare > 0 ? spare / 2 : clamp(centred, spare, 0);
    });
    viewport.hold(pitch, [Math.round(origin[0]) + left, Math.round(origin[1])], room);
  }

  /** The columns and rows to show, each from its first to past its last, and the pitch at which they fit. */
  #frame({ cells, also, hasSmallPrint, whole }: Focus, room: Point): { pitch: number; spans: Point[] } {
    const { geometry, usualPitch, isPitchGiven } = this.#viewport;
    const fitting = Math.min(usualPitch, Math.floor(exactFit(geometry.extent, room)));
    if (whole && fitting >= Math.min(usualPitch, isPitchGiven ? Infinity : LEGIBLE_PITCH))
      return { pitch: fitting, spans: geometry.extent.map(count => [0, count]) };
    const wanted =
      usualPitch < (hasSmallPrint ? TOO_SMALL_PITCH : cells.length && SPECK_PITCH) ? READABLE_PITCH : usualPitch;
    const frameOf = (some: number[]): { pitch: number; spans: Point[] } => {
      const places = some.map(cell => geometry.cornerOf(geometry.placeOf(cell)));
      const spans = [0, 1].map((axis): Point => [
        places.reduce((least, place) => Math.min(least, place[axis]), places[0]?.[axis] ?? 0),
        places.reduce((most, place) => Math.max(most, place[axis] + 1), 0),
      ]);
      return {
        spans,
        pitch: Math.min(wanted, ...spans.map(([first, end], axis) => Math.floor(room[axis] / (end - first)))),
      };
    };
    const both = frameOf([...cells, also ?? []].flat());
    if (both.pitch >= Math.min(wanted, SMALL_PITCH)) return both;
    const needed = frameOf(cells);
    return needed.pitch >= Math.min(usualPitch, SMALLEST_PITCH)
      ? needed
      : { ...frameOf(cells.slice(0, 1)), pitch: usualPitch };
  }

  /** Not before the move that ended it has been heard of. */
  #releaseOnceRested(delayMs = 0): void {
    this.#timer = window.setTimeout(() => {
      const leftMs = this.#movedAt + REST_MS - performance.now();
      if (leftMs > 0) this.#releaseOnceRested(leftMs);
      else this.#release(delayMs > 0);
    }, delayMs);
  }

  #release(isUnasked = false): void {
    this.#fitted = [];
    this.#viewport.release(isUnasked);
  }
}
