import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { AnalysisTexts } from '../../mine-board/analysis/en.js';
import type { BoardTexts } from '../../mine-board/locales/en.js';
import type { LossTexts } from '../../mine-board/loss/en.js';
import { refusals } from './refusals.js';
import { shared } from './shared.js';

const { number, percent } = formatsFor('ja');

const GRADES = { easy: '簡単', medium: '普通', hard: '難しい', fiendish: '激ムズ' };
const SIDES = ['左上', '上', '右上', '左', '現在地', '右', '左下', '下', '右下'];

export const pieces = (count: number): string => `${number(count)}個`;
export const cells = (count: number): string => `${number(count)}マス`;

export const mines: BoardTexts & LossTexts & AnalysisTexts = {
  ...shared,

  name: 'マインスイーパー',
  keys: ({ open, flag, neighbours, nextNumber, pause }) =>
    `${['矢印キーで移動', open && `${open}で開く`, flag && `${flag}で旗を立てる`, neighbours && `${neighbours}で周囲を読み上げ`, nextNumber && `${nextNumber}で次の数字へ`, pause && `${pause}で一時停止`].filter(Boolean).join('、')}。`,
  alive: '生存中',
  won: 'ビンゴ',
  lost: '爆発',
  grade: ({ grade }) => GRADES[grade],
  stateAndGrade: ({ state, grade }) => `${state}・${grade}`,
  forcedGuess: '運任せ',
  minesLeft: () => '残り地雷',
  dig: '開く',
  flag: '旗',
  whatIf: '仮置き',
  odds: '確率',
  zoomIn: '拡大',
  zoomOut: '縮小',
  fit: '全体',
  covered: '未開',
  flagged: '旗',
  question: 'はてなマーク',
  blank: '空白',
  tooManyFlags: '旗が多すぎます',
  mine: '地雷',
  hit: '踏んだ地雷',
  wrong: '間違った旗',
  start: 'ここから開始',

  opened: ({ count }) => `${cells(count)}開きました`,
  openedOne: ({ cell }) => `開きました：${cell}`,
  marked: ({ cell, count }) => `${cell}にしました。残りの地雷は${pieces(count)}`,
  unchanged: '変化はありません',
  neighbours: ({ cells }) =>
    SIDES.flatMap((side, index) => (cells[index] ? `${side}：${cells[index]}` : [])).join('、'),
  noUnfinished: '未開のマスに接する数字はありません',

  hitMine: '地雷を踏みました。',
  safeExisted: ({ percent }) => `地雷の確率が${percent}の運任せでした。チェックの付いたマスなら安全でした。`,
  flagWasSafe: ({ percent }) => `地雷の確率が${percent}の運任せでした。旗を立てた中に、安全なマスがありました。`,
  noSafeExisted: ({ percent }) => `不運でした。確実に安全なマスはなく、地雷の確率は${percent}でした。`,
  lostToCoinToss: '不運でした。どうやっても絞り込めない二択でした。',
  lostToLongOdds: ({ percent, best }) =>
    `運任せの局面でしたが、地雷の確率が${best}のマスがあるのに、${percent}のマスを選びました。`,
  lostToShownMine: '数字から地雷だとわかるマスでした。',
  lostToWrongFlag: '間違った旗に接する数字でコーディングしました。',
  showSafe: '理由を見る',

  dealing: '運ゲーなしの盤面を探しています…',
  playClassic: 'クラシックでプレイ',
  noGuessUnavailable: refusals.noGuessUnavailable,
  gradeUnavailable: refusals.gradeUnavailable,
  playGrade: ({ grade }) => `「${GRADES[grade]}」でプレイ`,
  wasForced: 'やむを得ない運任せだったので、安全になりました。',
  tooComplex: refusals.tooComplex(),
  impossiblePosition: refusals.impossiblePosition(),

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `地雷の確率${percent}`,
  isSafe: '安全',
  isMine: '地雷確定',
  isNext: '次の手',
  isGuess: '最善の候補',
  guessIsRinged: '最善の候補は金色の枠のマスです',
  isConflicting: '矛盾あり',
  cluesConflict: () => '枠付きの数字に合う配置がありません',
  countConflicts: ({ count }) => (count ? '枠付きの数字と地雷数が合いません' : '地雷が未開のマスより多くなっています'),

  why: 'このマスの理由',
  whyButton: '理由',
  pickCell: '未開のマスを選んでください。',
};
