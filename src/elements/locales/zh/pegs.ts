import { formatsFor } from '../../../page/language.js';
import type { PegTexts } from '../../peg-board/locales/en.js';
import { reasons } from './peg-reasons.js';
import { shared } from './shared.js';

const { number } = formatsFor('zh');

const SIDES = { left: '左边', right: '右边', above: '上方', below: '下方' };
const MARKS = {
  link: (peg: string): string => `与${peg}相连`,
  cross: (peg: string): string => `不与${peg}相连`,
  before: (peg: string): string => `先于${peg}`,
  after: (peg: string): string => `晚于${peg}`,
};

export const pegs: PegTexts = {
  ...shared,
  ...reasons,

  name: '翻棋子',
  keys: ({ flip, undo, redo, pencil, moves, pause }) =>
    `${['按方向键移动', flip && `按${flip}翻转`, undo && `按${undo}撤销`, redo && `按${redo}重做`, pencil && `按${pencil}拿起铅笔`, moves && `按${moves}列出走法`, pause && `按${pause}暂停`].filter(Boolean).join('，')}。`,
  toFlip: '枚待翻',
  stuck: '卡住了',
  won: '已解开',
  undo: '撤销',
  redo: '重做',
  moves: '走法',
  black: '黑子',
  white: '白子',
  legal: '可以翻转',
  goal: '须最后翻转',
  last: '路线末端',
  hopeless: '从这里开始无法获胜',
  needs: ({ count }) => `需要${number(count)}枚相邻白子`,
  flipped: ({ count }) => `已翻转，还剩${number(count)}枚`,
  undone: ({ count }) => `已撤销，还剩${number(count)}枚`,
  choose: '选一枚棋子作为起始白子。',
  classic: '把所有棋子翻成白色。旁边有白子的棋子才能翻转。',
  trail: '一笔翻完所有棋子：每一枚都要紧挨上一枚。',
  tally: '翻转所有棋子。相邻白子数恰好等于数字时，数字棋子才能翻转。',
  trailToGoal: '一笔翻完所有棋子：每一枚都要紧挨上一枚，最后停在星星上。',
  suggested: '建议翻转',
  suggestion: '这局还能赢。',
  suggestionAt: ({ place }) => `翻转${place}带虚线的棋子。`,
  lostPosition: '这个局面已经赢不了了。',
  neverWinnable: '它从一开始就无解。',
  undoToWinnable: ({ count }) => `撤销${number(count)}步，回到能赢的局面`,
  unknownOutlook: '棋盘太大，目前还算不出解法。请多翻几枚再试。',
  markWinnable: '哪些还能赢？',
  winnable: '能赢',
  lost: '必败',
  unknown: '未知',
  hopelessStart: '从划掉的棋子出发，没有路线能走遍棋盘。',
  noMoves: '没有可以翻转的棋子。',
  undoLast: '撤销',
  startOver: '从头再来',
  nextBoards: '后续局面',
  noPeg: '那里没有棋子。',
  spoiled: '已作废',
  alreadyWhite: '这枚棋子已经是白色了。',
  noWhiteNeighbour: '这枚棋子的上下左右都没有白子。',
  offTrail: '这枚棋子没有紧挨刚翻的那一枚。',
  goalTooSoon: '带星星的棋子必须最后翻转。',
  tooFew: '这枚棋子的相邻白子比它的数字少。',
  tooMany: '这枚棋子的相邻白子比它的数字多。撤销才能挽回。',
  spoiledNumbers: () => '打叉的数字相邻白子太多，再也无法翻转。',
  chooseAnother: '请另选一枚棋子。',
  countsAsHelp: '这算作使用辅助。',
  dealing: '正在出题…',
  notDealt: '未能生成谜题。',
  tryAgain: '重试',

  pencil: '铅笔',
  clearMarks: '清除',
  strokeUndone: '已撤销这一笔。',
  trailPencil: '从一枚棋子拖到相邻的一枚，或依次点这两枚，即可连线。再做一次则把连线划掉。',
  tallyPencil: '从一枚棋子拖到相邻的一枚，或依次点这两枚，即可记下前一枚要先翻。',
  pencilFrom: '从这里画起，请选一枚相邻棋子。',
  pencilLifted: '请选一枚黑子作为起笔处。',
  drawn: ({ kind, first, second }) => (kind ? `${first}的棋子${MARKS[kind](`${second}的棋子`)}。` : '已擦除。'),
  marked: ({ kind, side }) => MARKS[kind](`${SIDES[side]}的棋子`),
};
