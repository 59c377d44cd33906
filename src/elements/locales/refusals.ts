import type { VALUE_REFUSALS } from '../../core/refusals.js';
import type { BOARD_REFUSALS } from '../../mines/formats/board-refusals.js';
import type { FILE_REFUSALS } from '../../mines/formats/refusals.js';
import type { REPLAY_REFUSALS } from '../../mines/formats/replays/refusals.js';
import type { MINE_REFUSALS } from '../../mines/refusals.js';
import type { OPTION_REFUSALS } from '../../page/refusals.js';

/** The English of these sentences lives beside the checks that throw them. */
export type Refusals = typeof VALUE_REFUSALS & typeof MINE_REFUSALS & typeof OPTION_REFUSALS;
export type FileRefusals = typeof FILE_REFUSALS & typeof BOARD_REFUSALS & typeof REPLAY_REFUSALS;
