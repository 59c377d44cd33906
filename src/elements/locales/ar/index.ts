import { formatsFor } from '../../../page/language.js';
import { addTranslation } from '../../../page/translations.js';
import { fileRefusals } from './file-refusals.js';
import { mineHints } from './mine-hints.js';
import { minePuzzles } from './mine-puzzles.js';
import { mines } from './mines.js';
import { pegHints } from './peg-hints.js';
import { pegs } from './pegs.js';
import { refusals } from './refusals.js';
import { coach } from './coach.js';

addTranslation({
  lang: 'ar',
  dir: 'rtl',
  formats: formatsFor('ar'),
  texts: { coach, mines: { ...mines, ...mineHints, ...minePuzzles }, pegs: { ...pegs, ...pegHints } },
  refusals: { ...refusals, ...fileRefusals },
});
