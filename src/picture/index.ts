// The public names of `flagstone/picture`.
export { FlagstoneError } from '../core/errors.js';
export type { Box, Picture } from './pixels.js';
export { readPicture, type Reading } from './read.js';
