// All that the first screen does not need, as one file: many small ones would compress worse.
import '../screens.css';

export { EmbedScreen } from '../embed/embed-screen.js';
export { openAll } from '../files/open.js';
export { HistoryScreen } from '../history/history-screen.js';
export { openLevels } from '../mines/level-dialog.js';
export { PegsScreen } from '../pegs/pegs-screen.js';
export { openMenu } from '../play/menu.js';
export { praiseFor } from '../play/praise.js';
export { PositionScreen } from '../review/position-screen.js';
export { createReview } from '../review/review-screen.js';
export { SettingsScreen } from '../settings/settings-screen.js';
export { openDaily, openLink } from '../share/open.js';
export { share } from '../share/share.js';
