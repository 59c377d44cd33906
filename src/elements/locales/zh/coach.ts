import { formatsFor } from '../../../page/language.js';
import type { CoachWords } from '../../../coach/en.js';

const { number, percent } = formatsFor('zh');

const BUTTONS = ['左键', '中键', '右键'];

const all = (count: number): string => (count > 1 ? '都' : '');

export const coach: CoachWords = {
  tips: {
    single: {
      mine: '找只挨着一个未打开格子的1，或只挨着两个的2，依此类推。已标雷的格子也算。',
      safe: '找已经挨着一面旗的1，或挨着两面旗的2。它的其余格子都安全。',
    },
    flags: {
      mine: '找只挨着一个未打开格子的1，或只挨着两个的2。',
      clicks: '先标一颗雷，再对挨着所有目标格的那个数字使用双击。',
    },
    '1-1': { safe: '找一个1，它周围未打开的格子全都挨着第二个1。第二个1的其余格子都安全。' },
    '1-2': {
      mine: '找共用格子的1和2。如果2独有的格子只有一个，那一格就是雷。',
      safe: '找共用格子的1和2。如果2独有的格子只有一个，只有1挨着的格子就都安全。',
    },
    '1-2-1': {
      safe: '找横排或竖排的1-2-1。正对着2的格子安全。',
      mine: '找横排或竖排的1-2-1。雷正对着两个1。',
    },
    '1-2-2-1': {
      safe: '找横排或竖排的1-2-2-1。正对着两个1的格子安全。',
      mine: '找横排或竖排的1-2-2-1。雷正对着两个2。',
    },
    reduction: { safe: '从每个数字里减去它挨着的旗数，再找1-1或1-2。' },
    hole: {
      safe: '找嵌在墙里的数字。如果它需要的雷和前面的数字一样多，又挨着那个数字的所有格子，它其余的格子就都安全。',
    },
    pair: { safe: '找两个共用格子的数字。共用的格子里能有几颗雷？其余格子还剩几颗？' },
    chain: { safe: '要用到三个数字。假设某一格是雷，看看会不会有数字周围的雷太多或不够。' },
    count: { safe: '顶部的计数器显示剩余雷数。把各个数字需要的雷加起来，看看还剩几颗。' },
    guess: {
      guess: '按最不利的数字估计一格：3格里有1颗雷，风险就是1/3。不挨数字的格子，就用剩余雷数比全部未打开的格数。',
    },
    '50-50': { 'coin-toss': '找出其中恰有一颗雷、又永远不会有数字能区分的两格，任意打开一格。' },
    clicking: { clicks: '标雷、双击、打开一格，各算一次点击。只要还能省，就选最省点击的那次双击。' },
  },
  drill: {
    name: '扫雷练习',
    progress: (step, steps) => `第 ${step} 题，共 ${steps} 题`,
    minesLeft: count => `剩余雷数：${count}`,
    flag: '插旗',
    result: '查看结果',
    score: (right, count) => `${count} 题答对 ${right} 题`,
    again: '再来一次',
    share: '分享成绩',
    copied: '已复制这一行。',
    copyIt: '请选中这一行来复制。',
    badPosition: position => `已跳过第 ${position} 个局面。`,
    nothingProvable: '其中没有能推出的格子。',
  },
  next: '下一步',
  showMe: '看讲解',
  showAnswer: '查看答案',
  why: '查看原因',
  gestures: {
    touch: tapOpens => ({
      reveal: tapOpens ? '轻点格子即可打开。' : '长按格子即可打开。',
      flag: tapOpens ? '长按格子即可标雷。' : '轻点格子即可标雷。',
      chord: '轻点一下数字就是“双击”，不用连点。',
    }),
    mouse: ({ reveal, flag, chord }) => ({
      reveal: `用${BUTTONS[reveal]}点格子即可打开。`,
      flag: `用${BUTTONS[flag]}点格子即可标雷。`,
      chord: `用${BUTTONS[chord]}点一下数字就是“双击”，不用连点。`,
    }),
    keyboard: (open, flag) => ({
      reveal: `用方向键移到格子上，按${open}打开。`,
      flag: `移到格子上，按${flag}标雷。`,
      chord: `移到数字上，按一下${open}就是“双击”。`,
    }),
  },
  marks: {
    safe: '安全',
    mine: '雷',
    striped: '条纹格',
    ringed: '已圈出',
    chosen: '你的选择',
    played: '你走的那一步',
    target: '目标格，待打开',
    best: '带金圈',
    supposed: '金色，假设是雷',
    supposedSafe: '金色，假设安全',
    possible: '假设是雷',
    possiblySafe: '假设安全',
    lettered: (letter, need) => (need ? `${letter}，还差${need}颗雷` : letter),
    grouped: letter => `属于${letter}的格子`,
    risk: odds => `是雷的概率为${percent(odds)}`,
    click: (order, move) => `第${order}次点击，${{ reveal: '打开', flag: '标雷', chord: '双击' }[move]}`,
  },
  markAt: (mark, row, column) => `第${row}行第${column}列：${mark}。`,
  tasks: {
    safe: '打开一个安全格',
    mine: '标出一颗雷',
    guess: '打开最安全的一格',
    'coin-toss': '找出死猜',
  },
  openInClicks: clicks => `用${number(clicks)}次点击打开所有目标格`,
  clicksSoFar: clicks => `已点击${number(clicks)}次。`,
  isFlagged: '这一格有旗，而旗也可能标错。先取消标雷才能打开。',
  wouldOpen: '这样会打开格子，而这道题要你标雷。',
  onlyTargets: '这样会打开目标以外的格子，所以这一步没有执行。',
  risksAreRough: '这只是粗略估计，百分比才是准确的。',
  roughRisks: {
    best: (mines, cells) => `金圈旁最不利的数字，${number(cells)}格里也只需${number(mines)}颗雷。`,
    bestAway: (mines, cells) => `金圈的格子不挨数字，而全盘${number(cells)}格里有${number(mines)}颗雷。`,
    yours: (mines, cells) => `你那格旁有个数字，${number(cells)}格里需要${number(mines)}颗雷。`,
    yoursAway: (mines, cells) => `你那格不挨数字，但全盘${number(cells)}格里有${number(mines)}颗雷。`,
  },
  verdicts: {
    shown: '答案',
    safe: {
      right: '正确：这一格安全',
      wrong: '这一格是雷',
      unproved: '这一格可能是雷',
      others: count =>
        count ? `${count > 1 ? '其他打勾的格子也都' : '另一个打勾的格子也'}安全。` : '只有这一格必定安全。',
      answers: count => `打勾的格子${all(count)}是安全的。`,
      counterexample: '虚线格画出了雷的一种可能分布。它符合所有数字，而你选的金色格子在其中是雷。',
    },
    mine: {
      right: '正确：这一格是雷',
      wrong: '这一格是安全的',
      unproved: '这一格可能安全',
      others: count =>
        count ? `${count > 1 ? '其他红色格子也都' : '另一个红色格子也'}是雷。` : '能确定的雷只有这一颗。',
      answers: count => `红色格子必定${all(count)}是雷。`,
      counterexample: '虚线格画出了雷的一种可能分布。它符合所有数字，而你选的金色格子在其中是安全的。',
    },
    guess: {
      right: '猜得好',
      wrong: '还有更安全的格子',
      good: odds => `你的风险为${percent(odds)}。每个未打开的格子都显示了是雷的概率，最佳选择带有金圈。`,
      bad: odds => `你的风险为${percent(odds)}。`,
      answer: odds => `每个未打开的格子都显示了是雷的概率。最低为${percent(odds)}，已用金圈标出。`,
    },
    'coin-toss': {
      right: '正确：这就是死猜',
      wrong: '这不是死猜',
      good: () => '永远不会有数字能区分圈出的两格，所以只能猜。',
      bad: odds => (odds === 0.5 ? '它的风险也是50%，但继续玩下去可能会变。' : `它的风险为${percent(odds)}。`),
      answer: () => '死猜是带金圈的两格：永远不会有数字能区分它们。',
    },
    clicks: {
      right: clicks => `正确：${number(clicks)}次点击`,
      good: '一次也没浪费。',
      slow: (clicks, fewest) => `点了${number(clicks)}次，其实${number(fewest)}次就够`,
      way: ({ reveal }) => `按小数字的顺序：给红色格子标雷，对圈出的数字使用双击${reveal ? '，打开打勾的格子' : ''}。`,
    },
  },
  noTip: '这里没有提示。任何能证明安全的格子都算对。',
};
