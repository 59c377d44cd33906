export { FlagstoneError, type ErrorCode } from '../core/errors.js';
export { MineGame } from './rules/game.js';
export type { Layout } from './rules/layout.js';
export type { Position } from './rules/position.js';
export { randomLayout } from './rules/random-layout.js';
export type { MineRecord } from './rules/record.js';
