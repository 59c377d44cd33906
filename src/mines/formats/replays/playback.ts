import { refuse } from '../../../core/checks.js';
import { FlagstoneError } from '../../../core/errors.js';
import { hash } from '../../../core/random.js';
import { isOver } from '../../../core/session.js';
import { Minefield, sizeOf, type MineMoveType } from '../../rules/field.js';
import type { Layout } from '../../rules/layout.js';
import { FLAGGED } from '../../rules/position.js';
import { fixedSettings, newMineRecord, type MineRecord } from '../../rules/record.js';
import { because } from './refusals.js';
import { Mouse } from './mouse.js';

/** About four for each cell of the largest board. An Expert game has a few hundred. */
const MOST_MOVES = 250_000;
const LONGEST_GAME_MS = 1e12;

interface Rules {
  questionMarks?: boolean;
  /** A left click on a number chords. */
  clickChords?: boolean;
  /** In pixels. */
  cellSize?: number;
}

/** What a file says of its game. */
interface Claims {
  startedAt: number;
  won?: boolean;
  /** The player knew the board. */
  seen?: boolean;
}

/** Plays a replay's mouse events on its board, and makes the record of the game that they were. */
export class Playback {
  #layout: Layout;
  #rules: Rules;
  #field: Minefield;
  #mouse = new Mouse();
  #moves: MineRecord['moves'] = [];
  #firstMs?: number;
  #elapsedMs = 0;
  /** The last event was a right press that flagged nothing. */
  #idlePress = false;

  constructor(layout: Layout, rules: Rules) {
    this.#layout = layout;
    this.#rules = { ...rules };
    this.#field = new Minefield(sizeOf(layout), () => layout);
  }

  get over(): boolean {
    return isOver(this.#field.status);
  }

  toggleQuestionMarks(): void {
    this.#rules.questionMarks = !this.#rules.questionMarks;
    this.#idlePress = false;
  }

  /** A flag that was set before the recording began. */
  flagEarly(x: number, y: number): void {
    if (!this.over) this.#play('flag', 0, x, y);
    this.#idlePress = false;
  }

  /** Takes one event of `Mouse` at a place in pixels. */
  buttonAt(code: string, ms: number, x: number, y: number): void {
    const { cellSize = 16 } = this.#rules;
    if (!this.over) this.button(code, () => [ms, Math.floor(x / cellSize), Math.floor(y / cellSize)]);
  }

  /** Takes one event of `Mouse`. `where` is asked only if it makes a move, for its time and its column and row. */
  button(code: string, where: () => [ms: number, x: number, y: number]): void {
    // A right press that flagged nothing and is joined by the left is half of a chord, not a click of its own.
    if (this.#idlePress && code === 'lc') this.#moves.pop();
    this.#idlePress = false;
    const move = this.#mouse.moveOf(code);
    if (move) this.#play(move, ...where());
  }

  finish({ startedAt, won, seen }: Claims): MineRecord {
    const [moves, { codes, hit, status }] = [this.#moves, this.#field];
    if (this.#firstMs === undefined) refuse(because('nothingOpened'));
    if (won && status !== 'won') refuse(because('doesNotWin'));
    // The programs that write replays spare the first cell, so it is the board's start.
    const [, , first] = moves.find(([, type, cell]) => type === 'reveal' && (codes[cell] >= 0 || cell === hit))!;
    const layout = first === hit ? this.#layout : { ...this.#layout, start: first };
    // Named after the game itself, so that importing it twice gives one game.
    const game = JSON.stringify([this.#layout, moves]);
    const stamp = { id: `replay-${hash(game, 0).toString(36)}${hash(game, 1).toString(36)}`, startedAt };
    return {
      ...newMineRecord(fixedSettings(layout), layout, stamp),
      moves,
      elapsedMs: this.#elapsedMs,
      origin: 'imported',
      ...(seen && { seen }),
    };
  }

  #play(move: MineMoveType, ms: number, x: number, y: number): void {
    const { width, height, codes } = this.#field;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const cell = y * width + x;
    const asks = move === 'flag' && this.#rules.questionMarks && codes[cell] === FLAGGED;
    const type = asks ? 'question' : move === 'reveal' && this.#rules.clickChords && codes[cell] > 0 ? 'chord' : move;
    this.#idlePress = !this.#field.apply(type, cell).length && move === 'flag';
    if (this.#field.status !== 'ready') this.#firstMs ??= ms;
    this.#elapsedMs = Math.min(Math.max(this.#elapsedMs, ms - (this.#firstMs ?? ms)), LONGEST_GAME_MS);
    if (this.#moves.push([this.#elapsedMs, type, cell]) > MOST_MOVES)
      throw new FlagstoneError('too-large', because('tooManyMoves', { limit: MOST_MOVES }));
  }
}
