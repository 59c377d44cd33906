import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { LearnStrings } from '../../learn/en.js';
import { pegs } from './peg-lessons.js';

const { number, percent } = formatsFor('zh');
const { fromNow } = datesFor('zh');

const BUTTONS = ['左键', '中键', '右键'];

const all = (count: number): string => (count > 1 ? '都' : '');

const lessons: LearnStrings['lessons'] = {
  single: {
    name: '数字的含义',
    about: '它表示周围有几颗雷',
    example: () => [
      '数字表示它周围八格（包括斜角）中有几颗雷。所以标着Ⓐ的1有一颗雷，就在两个条纹格之一。',
      'Ⓑ也是1，而它只挨着一个未打开的格子。那一格必定是雷。',
      '标上这颗雷，再看Ⓐ。它周围已有一颗雷，所以另一个未打开的格子是安全的。',
    ],
    tips: {
      mine: '找只挨着一个未打开格子的1，或只挨着两个的2，依此类推。已标雷的格子也算。',
      safe: '找已经挨着一面旗的1，或挨着两面旗的2。它的其余格子都安全。',
    },
  },
  flags: {
    name: '标雷与双击',
    about: '一次打开多格',
    example: how => [
      `Ⓐ只挨着一个未打开的格子，所以那是雷。用旗标上它，就不会误开。${how.flag}`,
      `Ⓑ现在有了一面旗，所以打勾的五格都安全。一步就能把它们全部打开，扫雷中把这叫作“双击”。${how.chord}`,
      '一步打开五格。双击完全相信你的旗：只要有一面标错，就会踩雷。',
    ],
    tips: {
      mine: '找只挨着一个未打开格子的1，或只挨着两个的2。',
      clicks: '先标一颗雷，再对挨着所有目标格的那个数字使用双击。',
    },
  },
  '1-1': {
    name: '1-1',
    about: '第三格安全',
    example: () => [
      'Ⓐ靠着边，所以只挨着两个条纹格。其中一格是它的雷。',
      'Ⓑ挨着这两格，还多挨着一格。它唯一的雷就在条纹格里，所以第三格安全。',
      '哪个方向都适用。如果一个1周围未打开的格子全都挨着另一个1，那么第二个1的其余格子都安全。',
    ],
    tips: { safe: '找一个1，它周围未打开的格子全都挨着第二个1。第二个1的其余格子都安全。' },
  },
  '1-2': {
    name: '1-2',
    about: '2的外侧是雷',
    example: () => [
      'Ⓐ和Ⓑ共用两个条纹格。Ⓐ是1，所以这两格里最多有一颗雷。',
      'Ⓑ需要两颗雷，而条纹格最多只能给它一颗。所以它的第三格是雷。',
      'Ⓑ的另一颗雷必定在条纹格里。那也就是Ⓐ唯一的雷，所以Ⓐ的第三格安全。',
    ],
    tips: {
      mine: '找共用格子的1和2。如果2独有的格子只有一个，那一格就是雷。',
      safe: '找共用格子的1和2。如果2独有的格子只有一个，只有1挨着的格子就都安全。',
    },
  },
  '1-2-1': {
    name: '1-2-1',
    about: '雷正对着两个1',
    example: () => [
      'Ⓐ和Ⓑ构成1-2，所以2的外侧是雷，1的外侧安全。',
      '从另一边看，Ⓒ和Ⓑ也构成1-2，于是得出第二颗雷。',
      '整个记下来：未打开的格子排成一堵墙时，墙边1-2-1的雷正对着两个1，它挨着的其余格子都安全。',
    ],
    tips: {
      safe: '找横排或竖排的1-2-1。正对着2的格子安全。',
      mine: '找横排或竖排的1-2-1。雷正对着两个1。',
    },
  },
  '1-2-2-1': {
    name: '1-2-2-1',
    about: '雷正对着两个2',
    example: () => [
      'Ⓐ和Ⓑ构成1-2，所以2的外侧是雷，1的外侧安全。',
      '从另一边看，Ⓓ和Ⓒ又构成一个1-2，于是得出第二颗雷。',
      '整个记下来：未打开的格子排成一堵墙时，墙边1-2-2-1的雷正对着两个2，它挨着的其余格子都安全。',
    ],
    tips: {
      safe: '找横排或竖排的1-2-2-1。正对着两个1的格子安全。',
      mine: '找横排或竖排的1-2-2-1。雷正对着两个2。',
    },
  },
  reduction: {
    name: '化简',
    about: '减去已标的雷',
    example: () => [
      '2-3-2不是你学过的定式。但Ⓐ、Ⓑ和Ⓒ都挨着那面旗，所以各自已有一颗雷。',
      '从每个数字里减去这面旗。小数字表示它们还差几颗雷：1、2、1。',
      '原来是变了样的1-2-1。雷正对着Ⓐ和Ⓒ，这三个数字挨着的其余格子都安全。',
    ],
    tips: { safe: '从每个数字里减去它挨着的旗数，再找1-1或1-2。' },
  },
  hole: {
    name: '挖坑',
    about: '嵌在墙里的数字',
    example: () => [
      '这堵墙上打开了一格，形成一个坑。坑前的Ⓐ有一颗雷，就在两个条纹格之一。',
      '坑里的Ⓑ挨着这两个条纹格，需要的雷又不比Ⓐ多。所以它后面的格子都安全。',
    ],
    tips: {
      safe: '找嵌在墙里的数字。如果它需要的雷和前面的数字一样多，又挨着那个数字的所有格子，它其余的格子就都安全。',
    },
  },
  pair: {
    name: '其他两数组合',
    about: '比较任意两个数字',
    example: () => [
      '两个数字只要有共用的格子，就可以比较。Ⓐ是1，所以条纹格里最多有一颗雷。',
      'Ⓑ是4，在条纹格之外至少还需要三颗雷，而那里正好只有三格，所以全是雷。',
      'Ⓑ的第四颗雷在条纹格里。那也就是Ⓐ唯一的雷，所以Ⓐ的另一格安全。',
    ],
    tips: { safe: '找两个共用格子的数字。共用的格子里能有几颗雷？其余格子还剩几颗？' },
  },
  chain: {
    name: '连锁推理',
    about: '三个或更多数字',
    example: () => [
      '这里单看一个数字或两个数字，都确定不了任何格子。但Ⓐ的两格里有一颗雷，Ⓒ的两格里另有一颗。',
      'Ⓑ挨着这全部四格，所以它的两颗雷都在其中。它的第五格安全。',
      '看不出来时，就假设某一格是雷，再往下推。这里Ⓑ周围会有三颗雷，所以金色格子不可能是雷。',
    ],
    tips: { safe: '要用到三个数字。假设某一格是雷，看看会不会有数字周围的雷太多或不够。' },
  },
  count: {
    name: '数雷',
    about: '残局时用得上',
    example: () => [
      '只看数字，这里有两种可能：两个金色格子都是雷，或者只有四个数字之间的那一格是雷。',
      '但顶部的计数器显示只剩一颗雷。Ⓐ需要这颗雷，位置在标着它字母的两格之一。',
      '这样其余格子就没有雷了，所以都安全。剩下的格子不多时，记得看计数器。',
    ],
    tips: { safe: '顶部的计数器显示剩余雷数。把各个数字需要的雷加起来，看看还剩几颗。' },
  },
  guess: {
    name: '猜雷技巧',
    about: '选风险最小的',
    example: () => [
      '有时没有必定安全的格子，那就比较风险。Ⓐ的三格里有一颗雷，所以每格的风险是1/3，约33%。',
      '计数器显示3，所以其余16格里有两颗雷：风险是1/8，约13%。这里猜不挨着任何数字的格子更好。',
    ],
    tips: {
      guess: '按最不利的数字估计一格：3格里有1颗雷，风险就是1/3。不挨数字的格子，就用剩余雷数比全部未打开的格数。',
    },
  },
  '50-50': {
    name: '死猜',
    about: '再想也没用的二选一',
    example: () => [
      '两个条纹格里有一颗雷。Ⓐ和Ⓑ都同时挨着这两格，所以都说明不了是哪一格。',
      '要区分它们，得有一个数字只挨着其中一格。这样的位置只有那两个标了雷的格子，而雷永远不会显示数字。',
      '所以它永远推不出来，这种二选一叫“死猜”。见到死猜就马上猜，拖下去只会浪费时间。',
    ],
    tips: { 'coin-toss': '找出其中恰有一颗雷、又永远不会有数字能区分的两格，任意打开一格。' },
  },
  clicking: {
    name: '减少点击',
    about: '何时标雷才划算',
    example: () => [
      '高手点得更少。逐个打开这五个安全格，可能要点五次。',
      '标一颗雷，再对Ⓐ使用双击，两次点击就能打开全部五格。',
      '但在这里，对Ⓐ使用双击要先标两颗雷，却只打开一格：三次点击换一格。直接打开它就好，不必标雷。',
    ],
    tips: { clicks: '标雷、双击、打开一格，各算一次点击。只要还能省，就选最省点击的那次双击。' },
  },
};

export const learn: LearnStrings = {
  lessons,
  pegs,
  groups: { first: '入门', patterns: '定式', deeper: '进阶', play: '实战技巧' },
  noSuchLesson: '这个地址没有对应的课程。',
  start: '开始',
  isPassed: '已通过',
  score: (right, of) => `${of < 10 ? '' : '最近'}${number(of)}题答对${number(right)}题`,
  toPass: '连对三题即可通过',
  passed: '连对三题，本课已通过。',
  costsMost: lesson => `你在“${lesson}”上吃亏最多`,
  cost: (mistakes, losses) => `最近的对局中失误${number(mistakes)}次${losses ? `，输了${number(losses)}局` : ''}`,

  example: (step, steps) => `示例${number(step)}/${number(steps)}`,
  next: '下一步',
  back: '上一步',
  tryIt: '试一试',
  skipToDrills: '直接练习',
  moreDrills: '继续练习',
  nextLesson: '下一课',
  showMe: '看讲解',
  showAnswer: '查看答案',
  why: '查看原因',

  // The players' word for a chord also means a double click, so these say that one press is enough.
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

  tutorial: {
    name: '你的第一局',
    about: '一分钟学会扫雷',
    stepOf: (step, steps) => `第${number(step)}步，共${number(steps)}步`,
    steps: {
      open: { task: '打开标出的格子', text: '这些格子中有三格藏着雷，把其余格子全部打开就赢了。' },
      flag: { task: '标出这颗雷', text: '数字表示它周围有几颗雷。圈出的1只挨着一个未打开的格子，所以那就是它的雷。' },
      safe: { task: '打开安全格', text: '这个1周围已有一颗雷，所以它的另一格是安全的。' },
      chord: { task: '对圈出的1使用“双击”', text: '这个1旁边也有旗了。“双击”能一次打开它周围的其余格子。' },
      finish: { task: '找出最后一个安全格', text: '剩下的格子里有两格是雷。根据数字推理，打开另外那一格。' },
    },
    objections: {
      startThere: '正式对局中可以从任意一格开始。这里请打开标出的格子。',
      isMine: '那是雷，这一步已撤销。圈出的数字周围没有别的格子能放这颗雷。',
      isSafe: '那一格是安全的，旗已撤销。圈出的数字的雷在别处。',
      notTouched: '圈出的数字不挨着那一格，所以说明不了它的情况。这一步已撤销。',
      keepFlag: '这面旗标对了，留着吧。',
      isFlagged: '那是你标的旗，它能防止误踩这颗雷。',
      isOpen: '那一格已经打开了。请在圈出的数字旁边选一个未打开的格子。',
      chordInstead: '那一格是安全的，圈出的1周围的其余格子也是。试试一步把它们全部打开。',
      otherNumber: '请对圈出的1试试“双击”。',
    },
    won: '你赢了',
    onward: '安全格已全部打开，扫雷就是这么玩的。卡住时，“提示”会为你指路。',
    firstLesson: '第一课',
    play: '玩一局',
  },

  puzzles: '天梯',
  noTip: '这里没有提示。任何能证明安全的格子都算对。',
  levelOf: (level, levels) => `第${number(level)}级，共${number(levels)}级`,
  levelUp: level => `你升到了第${number(level)}级。`,
  levelDown: level => `你退回了第${number(level)}级。`,
  run: {
    name: '三分钟冲刺',
    best: best => (best ? `最佳：${number(best)}题` : '限时解题'),
    ready: '准备好了吗？',
    rules: '在每个盘面上打开一个安全格，解得越多越好。题目会越来越难，失误三次即结束。',
    start: '开始',
    standing: (solved, lives) => `已解${number(solved)}题 · ${number(lives)}条命`,
    result: '查看结果',
    outOfTime: '时间到',
    outOfLives: '已失误三次',
    outcome: (solved, toBeat) =>
      `你解出了${number(solved)}题。${!toBeat ? '' : solved > toBeat ? `打破了${number(toBeat)}题的个人纪录。` : `你的纪录是${number(toBeat)}题。`}`,
    again: '再来一次',
  },

  mistakes: {
    name: '错题本',
    due: count => `${number(count)}个局面待复习`,
    looking: '正在查找…',
    noneDue: '暂无待复习的局面',
    about: '如果你踩中了本可以从数字推出的雷，或在有安全格时猜雷，那个局面就会收录到这里，供你重做。',
    allLearnt: '所有错题都已掌握或忽略。',
    nextReturns: ms => `下一题将在${fromNow(ms)}再次出现。`,
    returns: ms => `这一题将在${fromNow(ms)}再次出现。`,
    learnt: '这一题已掌握，不会再出现。',
    cannotShow: '无法显示这个局面',
    dismissed: '这个失误不会再出现。',
    tip: (game, day, move, isSlip) =>
      `${game}，${day}。${
        {
          reveal: '你打开了圈出的格子，而当时并不能确定它安全。',
          chord: '你双击了圈出的数字，但你的旗并未全部证实。',
          sureMine: '你打开了圈出的格子，而数字已表明它是雷。',
          far: '你在别处冒了险，而圈出的数字附近就有安全格。',
          mine: '你在圈出的数字附近打开了必定是雷的一格。',
        }[move]
      }${isSlip ? '如果只是手滑，可以忽略。' : ''}`,
  },
};
