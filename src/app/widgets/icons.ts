// The icons of the screens around a game.
import chevronLeft from 'lucide/dist/esm/icons/chevron-left.mjs';
import stepBack from 'lucide/dist/esm/icons/step-back.mjs';
import stepForward from 'lucide/dist/esm/icons/step-forward.mjs';
import { pointing } from '../../page/svg.js';

export const BACK = pointing(chevronLeft);
export const STEP_BACK = pointing(stepBack);
export const STEP_ON = pointing(stepForward);
export { default as ANALYSE } from 'lucide/dist/esm/icons/flask-conical.mjs';
export { default as CALENDAR } from 'lucide/dist/esm/icons/calendar-days.mjs';
export { default as CHECK } from 'lucide/dist/esm/icons/check.mjs';
export { default as DELETE } from 'lucide/dist/esm/icons/trash.mjs';
export { default as DOWNLOAD } from 'lucide/dist/esm/icons/download.mjs';
export { default as EMBED } from 'lucide/dist/esm/icons/code-xml.mjs';
export { default as FIT } from 'lucide/dist/esm/icons/scan.mjs';
export { default as GUESS } from 'lucide/dist/esm/icons/dices.mjs';
export { default as HELP } from 'lucide/dist/esm/icons/book-open.mjs';
export { default as INSTALL } from 'lucide/dist/esm/icons/smartphone.mjs';
export { default as MISTAKES } from 'lucide/dist/esm/icons/target.mjs';
export { default as OPEN } from 'lucide/dist/esm/icons/folder-open.mjs';
export { default as PUZZLES } from 'lucide/dist/esm/icons/zap.mjs';
export { STAR } from '../../page/icons.js';
export { default as STREAK } from 'lucide/dist/esm/icons/flame.mjs';
export { default as TIMER } from 'lucide/dist/esm/icons/timer.mjs';
export { default as WATCH } from 'lucide/dist/esm/icons/eye.mjs';
export { default as PASTE } from 'lucide/dist/esm/icons/clipboard-paste.mjs';
export { default as SEND } from 'lucide/dist/esm/icons/qr-code.mjs';
export { default as SCREENSHOT } from 'lucide/dist/esm/icons/image.mjs';
