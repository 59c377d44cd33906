// The English of the features, which is in their folders. It comes as one file, like the rest of any other language.
import { en as files } from '../files/en.js';
import { en as given } from '../given/en.js';
import { en as install } from '../install/en.js';
import { en as embed } from '../screens/embed/en.js';
import { en as history } from '../screens/history/en.js';
import { en as home } from '../screens/home/en.js';
import { en as menu } from '../screens/menu/en.js';
import { en as mineLevels } from '../screens/mine-levels/en.js';
import { en as pegs } from '../screens/pegs/en.js';
import { en as picture } from '../screens/picture/en.js';
import { en as progress } from '../screens/progress/en.js';
import { en as puzzles } from '../screens/puzzles/en.js';
import { en as result } from '../screens/result/en.js';
import { en as review } from '../screens/review/en.js';
import { en as settings } from '../screens/settings/en.js';
import { en as share } from '../share/en.js';
import { en as widgets } from '../widgets/en.js';

export { en as learn } from '../learn/en.js';

export const features = {
  ...files,
  ...given,
  ...install,
  ...embed,
  ...history,
  ...home,
  ...menu,
  ...mineLevels,
  ...pegs,
  ...picture,
  ...progress,
  ...puzzles,
  ...result,
  ...review,
  ...settings,
  ...share,
  ...widgets,
};
