import type { Grade } from '../../../mines/rules/grades.js';
import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { AnalysisTexts } from '../../mine-board/analysis/en.js';
import type { BoardTexts } from '../../mine-board/locales/en.js';
import type { LossTexts } from '../../mine-board/loss/en.js';
import { shared } from './shared.js';

const { number, percent } = formatsFor('zh');

const SIDES = ['左上', '上方', '右上', '左边', '本格', '右边', '左下', '下方', '右下'];
const GRADES: Record<Grade, string> = { easy: '简单', medium: '中等', hard: '困难', fiendish: '极难' };

export const mineCount = (count: number): string => `${number(count)}颗雷`;
export const cells = (count: number): string => `${number(count)}格`;
export const all = (count: number): string => (count > 1 ? '都' : '');

export const mines: BoardTexts & LossTexts & AnalysisTexts = {
  ...shared,

  name: '扫雷',
  keys: ({ open, flag, neighbours, nextNumber, pause }) =>
    `${['按方向键移动', open && `按${open}打开`, flag && `按${flag}标雷`, neighbours && `按${neighbours}朗读周围的格子`, nextNumber && `按${nextNumber}找下一个数字`, pause && `按${pause}暂停`].filter(Boolean).join('，')}。`,
  alive: '存活',
  won: '胜利',
  lost: '踩雷',
  grade: ({ grade }) => GRADES[grade],
  stateAndGrade: ({ state, grade }) => `${state} · ${grade}`,
  forcedGuess: '被迫猜雷',
  minesLeft: () => '颗雷待标',
  dig: '打开',
  flag: '标雷',
  whatIf: '假设',
  odds: '概率',
  zoomIn: '放大',
  zoomOut: '缩小',
  fit: '全图',
  covered: '未打开',
  flagged: '已标雷',
  question: '问号',
  blank: '空白',
  tooManyFlags: '旗太多',
  mine: '雷',
  hit: '踩中的雷',
  wrong: '标错的旗',
  start: '从这里开始',

  opened: ({ count }) => `打开了${cells(count)}`,
  openedOne: ({ cell }) => `已打开：${cell}`,
  marked: ({ cell, count }) => `当前状态：${cell}，还剩${mineCount(count)}`,
  unchanged: '没有变化',
  neighbours: ({ cells }) =>
    SIDES.flatMap((side, index) => (cells[index] ? `${side}：${cells[index]}` : [])).join('，'),
  noUnfinished: '所有数字周围都没有未打开的格子',

  hitMine: '你踩到雷了。',
  safeExisted: ({ count, percent }) => `这一步是猜的，风险为${percent}，而打勾的格子当时${all(count)}是安全的。`,
  flagWasSafe: ({ percent }) => `这一步是猜的，风险为${percent}，而你标了雷的格子中有一格其实安全。`,
  noSafeExisted: ({ percent }) => `运气不好：当时没有必定安全的格子，这一步的风险为${percent}。`,
  lostToCoinToss: '运气不好：这是死猜，怎么也推不出来的二选一。',
  lostToLongOdds: ({ percent, best }) => `当时只能猜，但你冒了${percent}的风险，而最低只需${best}。`,
  lostToShownMine: '从数字可以推出这一格是雷。',
  lostToWrongFlag: '你双击的数字旁边有标错的旗。',
  showSafe: '查看原因',

  dealing: '正在寻找无猜盘面…',
  playClassic: '改玩经典盘面',
  noGuessUnavailable: ({ width, height, mines }) =>
    `没有找到从这一格起只靠推理就能扫完的${width}×${height}/${mines}盘面。请加大盘面、减少雷数，或改玩经典盘面。`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `没有找到从这一格开局、难度为“${GRADES[grade]}”的${width}×${height}/${mines}盘面。最接近的可选难度是“${GRADES[nearest]}”。`,
  playGrade: ({ grade }) => `改玩${GRADES[grade]}盘面`,
  wasForced: '这一步是被迫猜雷，所以安全。',
  tooComplex: '局面太复杂，无法精确计算。请多打开几格再试。',
  impossiblePosition: '没有哪种雷的分布符合这个局面：数字和雷数不可能全都正确。',

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `是雷的概率为${percent}`,
  isSafe: '安全',
  isMine: '必定是雷',
  isNext: '下一步的位置',
  isGuess: '最佳猜法',
  guessIsRinged: '金圈标出了最佳猜法',
  isConflicting: '有矛盾',
  cluesConflict: () => '没有哪种雷的分布符合圈出的数字',
  countConflicts: ({ count }) => (count ? '圈出的数字与这个雷数矛盾' : '雷数多于未打开的格子'),

  why: '这格怎么判断？',
  whyButton: '为什么',
  pickCell: '请选一个未打开的格子。',
};
