// The icons that only the app uses. Those that it shares with the boards are in page/icons.ts.
import chevronRight from 'lucide/dist/esm/icons/chevron-right.mjs';
import { pointing } from '../../page/svg.js';

export const FORWARD = pointing(chevronRight);

export { default as CHOOSE } from 'lucide/dist/esm/icons/chevron-down.mjs';
export { default as HISTORY } from 'lucide/dist/esm/icons/chart-column.mjs';
export { default as HOME } from 'lucide/dist/esm/icons/house.mjs';
export { default as LEARN } from 'lucide/dist/esm/icons/graduation-cap.mjs';
export { default as MORE } from 'lucide/dist/esm/icons/ellipsis.mjs';
export { default as SETTINGS } from 'lucide/dist/esm/icons/settings.mjs';
export { default as SHARE } from 'lucide/dist/esm/icons/share.mjs';
