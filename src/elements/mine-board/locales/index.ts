import type { Words } from '../../shared/localizer.js';
import type { AnalysisTexts } from '../analysis/en.js';
import type { HintTexts } from '../assist/pages/en.js';
import type { LossTexts } from '../loss/en.js';
import type { PuzzleTexts } from '../puzzle/en.js';
import type { RulingTexts } from '../rulings/en.js';
import type { WhatIfTexts } from '../what-if/en.js';
import type { BoardTexts } from './en.js';

export type MineTexts = BoardTexts & LossTexts & AnalysisTexts & HintTexts & PuzzleTexts & RulingTexts & WhatIfTexts;

export type MineWords = Words<MineTexts>;
