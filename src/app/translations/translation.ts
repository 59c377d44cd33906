import type { STORAGE_REFUSALS } from '../../storage/refusals.js';
import type { LINK_REFUSALS } from '../base/link-refusals.js';
import type { en as files } from '../files/en.js';
import type { en as given } from '../given/en.js';
import type { en as install } from '../install/en.js';
import type { en as embed } from '../screens/embed/en.js';
import type { en as history } from '../screens/history/en.js';
import type { en as home } from '../screens/home/en.js';
import type { en as menu } from '../screens/menu/en.js';
import type { en as mineLevels } from '../screens/mine-levels/en.js';
import type { en as pegs } from '../screens/pegs/en.js';
import type { en as picture } from '../screens/picture/en.js';
import type { en as progress } from '../screens/progress/en.js';
import type { en as puzzles } from '../screens/puzzles/en.js';
import type { en as result } from '../screens/result/en.js';
import type { en as review } from '../screens/review/en.js';
import type { en as settings } from '../screens/settings/en.js';
import type { en as share } from '../share/en.js';
import type { en as widgets } from '../widgets/en.js';

/** The English of each feature is in its folder. */
export type FeatureStrings = typeof files &
  typeof given &
  typeof install &
  typeof embed &
  typeof history &
  typeof home &
  typeof menu &
  typeof mineLevels &
  typeof pegs &
  typeof picture &
  typeof progress &
  typeof puzzles &
  typeof result &
  typeof review &
  typeof settings &
  typeof share &
  typeof widgets;

export type AppRefusals = typeof STORAGE_REFUSALS & typeof LINK_REFUSALS;
