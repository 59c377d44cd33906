import type { ErrorCode, FlagstoneError } from '../../core/errors.js';
import type { GameKind } from '../../core/record.js';
import type { Grade } from '../../mines/rules/grades.js';
import type { MineRecord } from '../../mines/rules/record.js';
import type { PegRecord } from '../../pegs/record.js';

export type AnyRecord = MineRecord | PegRecord;

export interface GameDetail<Record extends AnyRecord = AnyRecord> {
  kind: Record['kind'];
}

export interface MoveDetail<Record extends AnyRecord = AnyRecord> extends GameDetail<Record> {
  move: { type: Record['moves'][number][1]; x: number; y: number };
}

export interface CellActionDetail extends GameDetail<MineRecord> {
  type: 'reveal' | 'flag' | 'chord';
  x: number;
  y: number;
}

/** `kind` tells which of the two records it holds. */
export type EndDetail<Record extends AnyRecord = AnyRecord> = Record extends unknown
  ? { kind: Record['kind']; won: boolean; timeMs: number; assisted: boolean; record: Record }
  : never;

/** The first three put another game on the board. `pause` is also a resumption, and a clock that stops. */
export type ChangeReason = 'load' | 'restart' | 'options' | 'move' | 'deal' | 'pause' | 'help' | 'note';

export interface ChangeDetail<Record extends AnyRecord = AnyRecord> extends GameDetail<Record> {
  reason: ChangeReason;
  /** When another game takes the place of one that has moves: that game as it was left. */
  replaced?: Record;
}

/** `name` is that of the property, and tells the type of `value`. */
export type OptionDetail<Record extends AnyRecord = AnyRecord> =
  | { kind: Record['kind']; name: 'odds' | 'draft' | 'autoplay' | 'noGuess' | 'forgiving'; value: boolean }
  | { kind: Record['kind']; name: 'tap'; value: 'reveal' | 'flag' }
  | { kind: Record['kind']; name: 'zoom'; value: 'auto' | 'fit' | number }
  | { kind: Record['kind']; name: 'grade'; value: Grade }
  | { kind: Record['kind']; name: 'position'; value: string };

export interface SheetDetail<Record extends AnyRecord = AnyRecord> extends GameDetail<Record> {
  open: boolean;
}

export interface ErrorDetail<Record extends AnyRecord = AnyRecord> extends GameDetail<Record> {
  code: ErrorCode;
  message: string;
  /** What was thrown, where the fault is not a refusal. */
  cause?: unknown;
}

/** The events of both boards, or with a record's type, those of its board. */
export interface GameEventMap<Record extends AnyRecord = AnyRecord> {
  /** The player acts on a cell of a mine board, or of its `position`. If the event is cancelled, nothing comes of it. */
  'cell-action': CustomEvent<CellActionDetail>;
  /** The first cell was opened, or the first peg flipped. */
  'game-start': CustomEvent<MoveDetail<Record>>;
  /** A move changed the board. */
  'game-move': CustomEvent<MoveDetail<Record>>;
  /** The game was won or lost. It fires once a game. */
  'game-end': CustomEvent<EndDetail<Record>>;
  /** `record` changed, or the clock stopped because the page was hidden. Its `reason` is `load`, `restart` or `options` for another game, and otherwise `move`, `deal`, `pause`, `help` or `note`. It does not fire for a board's first, empty game. */
  'game-change': CustomEvent<ChangeDetail<Record>>;
  /** A built-in control of a mine board changed `tap`, `zoom`, `odds`, `draft`, `autoplay`, `noGuess`, `forgiving` or `grade`; or the player edited `position`. */
  'option-change': CustomEvent<OptionDetail<Record>>;
  /** An explanation, the result or the Moves view opened or closed. The command `close` closes it. */
  'sheet-toggle': CustomEvent<SheetDetail<Record>>;
  /** An attribute is bad, or something failed. */
  'game-error': CustomEvent<ErrorDetail<Record>>;
  /** Unused keys were pressed quickly. The game pauses unless the event is cancelled. */
  'boss-key': CustomEvent<GameDetail<Record>>;
}

/** A board's `addEventListener` or `removeEventListener`, whose events can only be of its own game. */
export type Listening<Record extends AnyRecord> = (<Name extends keyof GameEventMap>(
  type: Name,
  listener: (this: HTMLElement, event: GameEventMap<Record>[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

/** Fires one of an element's events, and says whether it went uncancelled. */
export type Emit = <Name extends keyof GameEventMap>(
  name: Name,
  detail?: Omit<GameEventMap[Name]['detail'], 'kind'>,
) => boolean;

export function emitterFor(element: EventTarget, kind: GameKind): Emit {
  return (name, detail) => {
    const init = { bubbles: true, composed: true, cancelable: name === 'boss-key' || name === 'cell-action' };
    return element.dispatchEvent(new CustomEvent(name, { ...init, detail: { kind, ...detail } }));
  };
}

export function emitError(emit: Emit, error: FlagstoneError): void {
  emit('game-error', { code: error.code, message: error.message, ...('cause' in error && { cause: error.cause }) });
}

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
