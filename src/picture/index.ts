// The public names of `flagstone/picture`.
export { FlagstoneError, type ErrorCode } from '../core/errors.js';
export type { Box, Picture } from './pixels.js';
export { readPicture, type Reading } from './read.js';
