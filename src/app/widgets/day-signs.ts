import { CLOSE, HINT, RESTART } from '../../page/icons.js';
import type { Icon } from '../../page/svg.js';
import type { DayMark } from '../../storage/dailies.js';
import { CHECK, STAR } from './icons.js';

export const DAY_SIGNS: Record<DayMark, Icon> = { tried: CLOSE, helped: HINT, won: RESTART, first: CHECK, clean: STAR };
