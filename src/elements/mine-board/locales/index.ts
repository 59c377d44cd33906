import type { Words } from '../../shared/localizer.js';
import type { HintTexts } from '../assist/pages/en.js';
import type { BoardTexts } from './en.js';

export type MineTexts = BoardTexts & HintTexts;

export type MineWords = Words<MineTexts>;
