import type { Words } from '../../shared/localizer.js';
import type { HintTexts } from '../assist/pages/en.js';
import type { BoardTexts } from './en.js';

export type PegTexts = BoardTexts & HintTexts;

export type PegWords = Words<PegTexts>;
