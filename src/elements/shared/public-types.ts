// The types that both elements' entries export.
export type { ErrorCode } from '../../core/errors.js';
export type { GameKind, Move, Origin } from '../../core/record.js';
export type { KeyChoices } from '../../page/key-bindings.js';
export type { Theme } from '../../page/palette.js';
export type {
  CellActionDetail,
  ChangeDetail,
  ChangeReason,
  EndDetail,
  ErrorDetail,
  GameDetail,
  GameEventMap,
  Listening,
  MoveDetail,
  OptionDetail,
  SheetDetail,
} from './events.js';
export type { Place, StringOverrides } from './localizer.js';
export type { TextTemplate } from './templates.js';
