import type { PuzzleTexts } from '../../mine-board/puzzle/en.js';
import type { RulingTexts } from '../../mine-board/rulings/en.js';
import type { WhatIfTexts } from '../../mine-board/what-if/en.js';

const RULES = {
  square: '数字は周囲の地雷を数えます。',
  hex: '数字は周囲6マスの地雷を数えます。',
  cross: '数字は上下左右それぞれ2マスの地雷を数えます。',
  knight: '数字はナイトの1手先にある地雷を数えます。',
};
const LEVELS = { easy: 'やさしい', medium: 'ふつう', hard: 'むずかしい', expert: 'エキスパート' };

export const minePuzzles: PuzzleTexts & RulingTexts & WhatIfTexts = {
  rule: ({ neighbourhood }) => RULES[neighbourhood],
  puzzleLevel: ({ level }) => LEVELS[level],
  seeItsCells: '数字に触れると、そのマスが見えます。',
  aboutHidden: '?は安全で、手がかりにはなりません。',
  countIsClue: '残りの地雷の数も手がかりです。',
  compareTwo: 'マスを共有する2つの数字を比べましょう。',
  rowsAreStaggered: 'マスは六角形で、偶数行は半マス右にずれています。',
  hidden: '安全、数字なし',
  stars: ({ count }) => `星3つ中${count}つ。`,
  counts: ({ cells }) => `数えるマス：${cells.join('、')}。`,
  notDealt: 'パズルは作られませんでした。',
  tryAgain: 'もう一度',

  notProved: 'そのマスは安全と証明されていません。',
  chordNotProved: '金色のマスは安全と証明されていません。',
  couldBeMine: '地雷かもしれません。盤面は、すべての数字に合う置き方の一例です。',
  costsStar: '星が1つ減ります。',
  costsTime: 'このゲームはヘルプありの扱いになります。',
  tooTangledToForgive: '局面が複雑すぎて、やむを得ない運任せかどうか判定できません。開くと地雷かもしれません。',
  openAnyway: 'それでも開く',
  isDoubted: ({ mine }) => (mine ? '地雷の可能性あり' : '安全の可能性あり'),

  howToTry: 'タップで地雷、もう一度で安全を仮置きします。マスは開きません。',
  numberBreaks: ({ tooMany }) => `赤地の数字の地雷が${tooMany ? '多すぎます' : '足りません'}。`,
  numbersBreak: '赤地の数字が合わなくなります。',
  countBreaks: ({ tooMany }) => `盤面全体の地雷が${tooMany ? '多すぎます' : '足りません'}。`,
  isTried: ({ mine }) => (mine ? '地雷を仮置き' : '安全を仮置き'),
  wouldBreak: ({ tooMany }) => `地雷が${tooMany ? '多すぎます' : '足りません'}`,
  undoTry: '最後の仮置きを戻す',
  rubOut: '仮置きをすべて消す',
  rubbedOut: '仮置きを消しました',
};
