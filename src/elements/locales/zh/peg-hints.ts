import { formatsFor } from '../../../page/language.js';
import type { PegReason } from '../../../pegs/reasons/explain.js';
import type { HintTexts } from '../../peg-board/assist/pages/en.js';
import { shared } from './shared.js';

const { list, number } = formatsFor('zh');

const NAMES: Record<PegReason, string> = {
  'two-ways': '两条通路',
  'only-way': '唯一通路',
  loop: '不能成环',
  'early-end': '别急着收尾',
  doors: '两扇门',
  colours: '棋盘染色',
  'dead-end': '死胡同',
  split: '一分为二',
  fork: '分岔',
  ready: '就绪',
  harmless: '无害',
  'goes-first': '理应先翻',
  'has-enough': '已经够数',
  'needs-all': '缺一不可',
  'only-way-in': '唯一入口',
  'each-first': '互相争先',
  circle: '不能循环',
  'what-if': '假设法',
  spoiled: '作废',
  'cut-off': '隔绝',
  elimination: '排除法',
  search: '搜索',
};

const ALTERNATES = '路线总是交替经过带点和不带点的棋子。';

export const pegHints: HintTexts = {
  ...shared,
  reason: ({ reason }) => NAMES[reason],
  pegAt: ({ place }) => `${place}的棋子`,
  areaAt: ({ places, more }) => `圈出的棋子位于${places.join('；')}${more ? `；另有${number(more)}处` : ''}。`,

  lookHere: '先看圈出的棋子。',
  aboutArrows: '箭头会从必须先翻的棋子指向后翻的棋子。',
  wrongMarks: ({ count }) => `你有${number(count)}处标记不对，这里不予考虑。`,
  anotherWrongMark: '还有别的标记不对：再问一次就能看到原因。',
  bySearch: '这里没有简短的推理能确定该翻哪枚，但搜索找到了能赢的一步。',
  allWin: '下一步无论翻哪一枚，都还能赢。',
  restWin: '其他翻法都会输。翻任何一枚圈出的棋子，都还能赢。',
  nextFlips: '那么下一步只能翻圈出的棋子。',
  supposeNext: ({ pegs: [a, b] }) => `假设在${a}之后翻${b}。`,
  wrongMark: ({ pegs: [a, b] }) => `你在${a}和${b}之间的标记是错的，将被擦掉。原因如下。`,
  isReady: ({ peg }) => `${peg}的相邻白子正好够数，再等下去只可能让它作废。`,
  isHarmless: ({ peg }) => `${peg}旁边没有黑色的数字棋子，翻它不会让任何数字作废。`,
  goesFirst: ({ peg }) => `${peg}必须比旁边每枚黑色的数字棋子都先翻，所以翻它不会让任何数字作废。`,
  isLinked: ({ peg }) => `用铅笔从路线连到${peg}的那条线是对的。`,
  isLeft: ({ peg }) => `翻其他棋子都会输，只剩下${peg}。`,
  lostBy: ({ flip, peg }) => `输在第${number(flip)}步，也就是把${peg}翻白的时候。这是当时的局面。`,
  supposeFlip: ({ peg }) => `假设你翻转了${peg}。`,
  lostBySearch: '没有简短的推理能说明原因，但搜索表明从这里已无法获胜。',

  endsAt: ({ peg }) => `${peg}只有一条通路，所以路线必须在那里结束。`,
  twoWaysStep: ({ pegs }) =>
    `${list(pegs)}${pegs.length > 1 ? '各自' : ''}只有两条通路。路线必须一进一出，所以两条都要走。`,
  fullStep: ({ pegs }) => `${list(pegs)}${pegs.length > 1 ? '各自' : ''}已有两条连线，所以其余通路都不能走。`,
  onlyWayOnStep: ({ pegs: [a] }) => `从${a}往下走，路线只有一条通路。`,
  onlyWayToEndStep: ({ pegs: [a] }) => `通往${a}的通路只有一条，所以路线最后要走这一条。`,
  goesOnStep: ({ pegs: [a] }) => `路线沿连线离开${a}，所以那里的其余通路都不能走。`,
  endReachedStep: ({ pegs: [a] }) => `路线沿连线到达终点${a}，所以那里的其余通路都不能走。`,
  passesThroughStep: ({ pegs: [a] }) => `${ALTERNATES}最后一枚必须带点，所以路线只是途经${a}，它的两条通路都要走。`,
  wouldLoopStep: ({ pegs: [a, b] }) => `${a}和${b}已经由连线接通。两者之间再连一条就会成环，所以这条通路不能走。`,
  wouldEndStep: ({ pegs: [a, b] }) => `如果把${a}连到${b}，路线就会提前结束，剩下棋子没翻。所以这条通路不能走。`,
  twoDoorsStep: '圈出的棋子与外面只有两条通路。路线进去后还得出来，所以两条都要走。',
  oneDoorStep: '路线必须在圈出的棋子中结束，而进去的通路只有一条，所以必须走它。',
  noWayOnStep: ({ pegs: [a] }) => `路线到了${a}就无路可走了。`,
  deadEndStep: ({ pegs: [a] }) => `${a}只有一条通路，路线进得去却出不来，到不了星星。`,
  twoDeadEndsStep: ({ pegs: [a, b] }) => `${a}和${b}都是死胡同，而路线只能有一个终点。`,
  splitStep: '黑子被分成了两块。没有路线能同时走遍圈出的部分和其余部分。',
  pocketStep: '圈出的棋子与外面只有一条通路。路线进得去，却无法再出来走到终点。',
  forkStep: ({ pegs: [a] }) => `这样${a}就多了一条连线，而路线不能分岔。`,
  loopStep: '这些连线围成了一个环，路线再也接不进去。',
  earlyEndStep: '这些连线会让路线提前结束，剩下棋子没翻。',
  unevenColoursStep: ({ flips, dotted }) =>
    `${ALTERNATES}从这里起，要翻${number(Math.ceil(flips / 2))}枚带点的和${number(flips >> 1)}枚不带点的，但实际分别有${number(dotted)}枚和${number(flips - dotted)}枚。`,
  endColourStep: ({ pegs: [a], flips }) =>
    `${ALTERNATES}还剩${number(flips)}步，所以最后一枚带点。但终点必须是${a}，它却不带点。`,

  hasEnoughStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `算上白子和先翻的棋子，${list(pegs)}旁边都已够数。所以它们必须比各自其余的相邻棋子先翻。`
      : `算上白子和先翻的棋子，${pegs[0]}旁边已够${number(count)}枚。所以它必须比其余相邻棋子先翻。`,
  needsAllStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `对${list(pegs)}来说，来得及变白的相邻棋子缺一不可。所以那些棋子都要先翻。`
      : `${pegs[0]}需要${number(count)}枚相邻白子，而来得及变白的只有${number(count)}枚。所以${count > 1 ? '它们都' : '那一枚'}要先翻。`,
  onlyWayInStep: ({ pegs: [a, b] }) => `${a}要有相邻白子才能翻转，而这枚白子只能是${b}。所以${b}要先翻。`,
  wouldCircleStep: ({ pegs: [a, b] }) => `顺着箭头能从${a}绕到${b}，所以${a}要比${b}先翻。`,
  supposing: ({ pegs: [a, b] }) => `假设${a}比${b}先翻。`,
  supposeStep: ({ pegs: [a, b] }) => `所以${a}不能比${b}先翻，只能后翻。`,
  spoiledStep: ({ pegs: [a], count }) => `${a}的相邻白子已超过${number(count)}枚，再也无法翻转。`,
  tooManyStep: ({ pegs: [a], count }) => `这样比${a}先变白的相邻棋子就超过了${number(count)}枚，它会作废。`,
  tooFewStep: ({ pegs: [a], count }) => `${a}需要${number(count)}枚相邻棋子先变白，但已经凑不够了。`,
  bothFirstStep: ({ pegs: [a, b] }) => `${a}和${b}都已够数，无论先翻哪一枚，另一枚都会作废。`,
  bothLastStep: ({ pegs: [a, b] }) => `${a}和${b}都要等对方先翻，所以谁也翻不了。`,
  noWayInStep: ({ pegs: [a] }) => `没有哪枚相邻棋子能比${a}先翻，所以它永远无法翻转。`,
  circleStep: '箭头形成了循环。圈出的棋子每一枚都在等另一枚，所以谁也翻不了。',
  cutOffStep: '白子永远到不了圈出的棋子旁边，所以其中哪一枚都无法率先翻转。',
};
