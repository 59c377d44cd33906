import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { LearnStrings } from '../../learn/en.js';
import { pegs } from './peg-lessons.js';

const { number } = formatsFor('zh');
const { fromNow } = datesFor('zh');

const lessons: LearnStrings['lessons'] = {
  single: {
    name: '数字的含义',
    about: '它表示周围有几颗雷',
    example: () => [
      '数字表示它周围八格（包括斜角）中有几颗雷。所以标着Ⓐ的1有一颗雷，就在两个条纹格之一。',
      'Ⓑ也是1，而它只挨着一个未打开的格子。那一格必定是雷。',
      '标上这颗雷，再看Ⓐ。它周围已有一颗雷，所以另一个未打开的格子是安全的。',
    ],
  },
  flags: {
    name: '标雷与双击',
    about: '一次打开多格',
    example: how => [
      `Ⓐ只挨着一个未打开的格子，所以那是雷。用旗标上它，就不会误开。${how.flag}`,
      `Ⓑ现在有了一面旗，所以打勾的五格都安全。一步就能把它们全部打开，扫雷中把这叫作“双击”。${how.chord}`,
      '一步打开五格。双击完全相信你的旗：只要有一面标错，就会踩雷。',
    ],
  },
  '1-1': {
    name: '1-1',
    about: '第三格安全',
    example: () => [
      'Ⓐ靠着边，所以只挨着两个条纹格。其中一格是它的雷。',
      'Ⓑ挨着这两格，还多挨着一格。它唯一的雷就在条纹格里，所以第三格安全。',
      '哪个方向都适用。如果一个1周围未打开的格子全都挨着另一个1，那么第二个1的其余格子都安全。',
    ],
  },
  '1-2': {
    name: '1-2',
    about: '2的外侧是雷',
    example: () => [
      'Ⓐ和Ⓑ共用两个条纹格。Ⓐ是1，所以这两格里最多有一颗雷。',
      'Ⓑ需要两颗雷，而条纹格最多只能给它一颗。所以它的第三格是雷。',
      'Ⓑ的另一颗雷必定在条纹格里。那也就是Ⓐ唯一的雷，所以Ⓐ的第三格安全。',
    ],
  },
  '1-2-1': {
    name: '1-2-1',
    about: '雷正对着两个1',
    example: () => [
      'Ⓐ和Ⓑ构成1-2，所以2的外侧是雷，1的外侧安全。',
      '从另一边看，Ⓒ和Ⓑ也构成1-2，于是得出第二颗雷。',
      '整个记下来：未打开的格子排成一堵墙时，墙边1-2-1的雷正对着两个1，它挨着的其余格子都安全。',
    ],
  },
  '1-2-2-1': {
    name: '1-2-2-1',
    about: '雷正对着两个2',
    example: () => [
      'Ⓐ和Ⓑ构成1-2，所以2的外侧是雷，1的外侧安全。',
      '从另一边看，Ⓓ和Ⓒ又构成一个1-2，于是得出第二颗雷。',
      '整个记下来：未打开的格子排成一堵墙时，墙边1-2-2-1的雷正对着两个2，它挨着的其余格子都安全。',
    ],
  },
  reduction: {
    name: '化简',
    about: '减去已标的雷',
    example: () => [
      '2-3-2不是你学过的定式。但Ⓐ、Ⓑ和Ⓒ都挨着那面旗，所以各自已有一颗雷。',
      '从每个数字里减去这面旗。小数字表示它们还差几颗雷：1、2、1。',
      '原来是变了样的1-2-1。雷正对着Ⓐ和Ⓒ，这三个数字挨着的其余格子都安全。',
    ],
  },
  hole: {
    name: '挖坑',
    about: '嵌在墙里的数字',
    example: () => [
      '这堵墙上打开了一格，形成一个坑。坑前的Ⓐ有一颗雷，就在两个条纹格之一。',
      '坑里的Ⓑ挨着这两个条纹格，需要的雷又不比Ⓐ多。所以它后面的格子都安全。',
    ],
  },
  pair: {
    name: '其他两数组合',
    about: '比较任意两个数字',
    example: () => [
      '两个数字只要有共用的格子，就可以比较。Ⓐ是1，所以条纹格里最多有一颗雷。',
      'Ⓑ是4，在条纹格之外至少还需要三颗雷，而那里正好只有三格，所以全是雷。',
      'Ⓑ的第四颗雷在条纹格里。那也就是Ⓐ唯一的雷，所以Ⓐ的另一格安全。',
    ],
  },
  chain: {
    name: '连锁推理',
    about: '三个或更多数字',
    example: () => [
      '这里单看一个数字或两个数字，都确定不了任何格子。但Ⓐ的两格里有一颗雷，Ⓒ的两格里另有一颗。',
      'Ⓑ挨着这全部四格，所以它的两颗雷都在其中。它的第五格安全。',
      '看不出来时，就假设某一格是雷，再往下推。这里Ⓑ周围会有三颗雷，所以金色格子不可能是雷。',
    ],
  },
  count: {
    name: '数雷',
    about: '残局时用得上',
    example: () => [
      '只看数字，这里有两种可能：两个金色格子都是雷，或者只有四个数字之间的那一格是雷。',
      '但顶部的计数器显示只剩一颗雷。Ⓐ需要这颗雷，位置在标着它字母的两格之一。',
      '这样其余格子就没有雷了，所以都安全。剩下的格子不多时，记得看计数器。',
    ],
  },
  guess: {
    name: '猜雷技巧',
    about: '选风险最小的',
    example: () => [
      '有时没有必定安全的格子，那就比较风险。Ⓐ的三格里有一颗雷，所以每格的风险是1/3，约33%。',
      '计数器显示3，所以其余16格里有两颗雷：风险是1/8，约13%。这里猜不挨着任何数字的格子更好。',
    ],
  },
  '50-50': {
    name: '死猜',
    about: '再想也没用的二选一',
    example: () => [
      '两个条纹格里有一颗雷。Ⓐ和Ⓑ都同时挨着这两格，所以都说明不了是哪一格。',
      '要区分它们，得有一个数字只挨着其中一格。这样的位置只有那两个标了雷的格子，而雷永远不会显示数字。',
      '所以它永远推不出来，这种二选一叫“死猜”。见到死猜就马上猜，拖下去只会浪费时间。',
    ],
  },
  clicking: {
    name: '减少点击',
    about: '何时标雷才划算',
    example: () => [
      '高手点得更少。逐个打开这五个安全格，可能要点五次。',
      '标一颗雷，再对Ⓐ使用双击，两次点击就能打开全部五格。',
      '但在这里，对Ⓐ使用双击要先标两颗雷，却只打开一格：三次点击换一格。直接打开它就好，不必标雷。',
    ],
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
  back: '上一步',
  tryIt: '试一试',
  skipToDrills: '直接练习',
  moreDrills: '继续练习',
  nextLesson: '下一课',

  // The players' word for a chord also means a double click, so these say that one press is enough.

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
