import type { PuzzleTexts } from '../../mine-board/puzzle/en.js';
import type { RulingTexts } from '../../mine-board/rulings/en.js';
import type { WhatIfTexts } from '../../mine-board/what-if/en.js';

const RULES = {
  square: '数字数的是周围的雷。',
  hex: '数字数的是周围六格里的雷。',
  cross: '数字数的是上下左右各两格里的雷。',
  knight: '数字数的是相隔一个马步的雷。',
};
const LEVELS = { easy: '简单', medium: '中等', hard: '困难', expert: '专家' };

export const minePuzzles: PuzzleTexts & RulingTexts & WhatIfTexts = {
  rule: ({ neighbourhood }) => RULES[neighbourhood],
  puzzleLevel: ({ level }) => LEVELS[level],
  seeItsCells: '点一个数字，就能看到它数的格子。',
  aboutHidden: '?是安全格，不提供线索。',
  countIsClue: '剩余雷数也是线索。',
  compareTwo: '比较两个有共同格子的数字。',
  rowsAreStaggered: '格子是六边形，偶数行向右错开半格。',
  hidden: '安全，无数字',
  stars: ({ count }) => `3星中的${count}星。`,
  counts: ({ cells }) => `它数的是：${cells.join('；')}。`,
  notDealt: '谜题没有生成。',
  tryAgain: '重试',

  notProved: '还不能证明这一格安全。',
  chordNotProved: '还不能证明金色的格子安全。',
  couldBeMine: '它可能是雷：棋盘上是一种符合所有数字的摆法。',
  costsStar: '扣一颗星。',
  costsTime: '这一局现在算作借助了帮助。',
  tooTangledToForgive: '局面太复杂，无法判断这一步是不是被迫猜雷。打开这一格可能会踩雷。',
  openAnyway: '仍然打开',
  isDoubted: ({ mine }) => (mine ? '可能是雷' : '可能安全'),

  howToTry: '点一下假设是雷，再点假设安全。不会打开格子。',
  numberBreaks: ({ tooMany }) => `红底数字的雷会${tooMany ? '太多' : '不够'}。`,
  numbersBreak: '红底的数字都无法满足。',
  countBreaks: ({ tooMany }) => `整个棋盘的雷会${tooMany ? '太多' : '不够'}。`,
  isTried: ({ mine }) => (mine ? '假设是雷' : '假设安全'),
  wouldBreak: ({ tooMany }) => `雷会${tooMany ? '太多' : '不够'}`,
  undoTry: '撤销上一个假设',
  rubOut: '擦掉所有假设',
  rubbedOut: '假设已擦掉',
};
