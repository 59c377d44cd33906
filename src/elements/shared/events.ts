import type { ErrorCode } from '../../core/errors.js';
import type { GameKind } from '../../core/record.js';
import type { MineMoveType } from '../../mines/rules/field.js';
import type { MineRecord } from '../../mines/rules/record.js';
import type { PegMoveType } from '../../pegs/game.js';
import type { PegRecord } from '../../pegs/record.js';

export interface GameDetail {
  kind: GameKind;
}

export interface MoveDetail extends GameDetail {
  move: { type: MineMoveType | PegMoveType; x: number; y: number };
}

type AnyRecord = MineRecord | PegRecord;

/** `kind` tells which of the two records it holds. */
export type EndDetail<Record extends AnyRecord = AnyRecord> = Record extends unknown
  ? { kind: Record['kind']; won: boolean; timeMs: number; assisted: boolean; record: Record }
  : never;

/** `addEventListener` of a board, whose `game-end` can only hold its own kind of record. */
export type AddListener<Record extends AnyRecord> = ((
  type: 'game-end',
  listener: (event: CustomEvent<EndDetail<Record>>) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

export interface OptionDetail extends GameDetail {
  /** The name of the property. */
  name: string;
  value: string | number | boolean;
}

export interface ErrorDetail extends GameDetail {
  code: ErrorCode;
  message: string;
}

export interface GameEventMap {
  'game-start': CustomEvent<MoveDetail>;
  'game-move': CustomEvent<MoveDetail>;
  'game-end': CustomEvent<EndDetail>;
  'game-change': CustomEvent<GameDetail>;
  'option-change': CustomEvent<OptionDetail>;
  'game-error': CustomEvent<ErrorDetail>;
  'boss-key': CustomEvent<GameDetail>;
}

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
