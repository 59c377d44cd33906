import { formatsFor } from '../../../page/language.js';
import type { CoachWords } from '../../../coach/en.js';

const { number, percent } = formatsFor('ja');

const CLICKS = ['クリック', '中クリック', '右クリック'];

export const coach: CoachWords = {
  tips: {
    single: {
      mine: '未開のマス1つだけに接する1や、2つだけに接する2などを探しましょう。旗のマスも数に入れます。',
      safe: 'すでに旗1本に接する1や、2本に接する2を探しましょう。その周囲の残りのマスは安全です。',
    },
    flags: {
      mine: '未開のマス1つだけに接する1や、2つだけに接する2を探しましょう。',
      clicks: '地雷1個に旗を立て、印のあるマスすべてに接する数字でコーディングしましょう。',
    },
    '1-1': { safe: '未開のマスがすべて別の1にも接している1を探しましょう。その別の1の残りのマスは安全です。' },
    '1-2': {
      mine: 'マスを共有する1と2を探しましょう。2だけに接するマスが1つなら、そこが地雷です。',
      safe: 'マスを共有する1と2を探しましょう。2だけに接するマスが1つなら、1だけに接するマスは安全です。',
    },
    '1-2-1': {
      safe: '縦か横に並ぶ1-2-1を探しましょう。2の正面は安全です。',
      mine: '縦か横に並ぶ1-2-1を探しましょう。1の正面が地雷です。',
    },
    '1-2-2-1': {
      safe: '縦か横に並ぶ1-2-2-1を探しましょう。1の正面は安全です。',
      mine: '縦か横に並ぶ1-2-2-1を探しましょう。2の正面が地雷です。',
    },
    reduction: { safe: 'それぞれの数字から接している旗の数を引き、1-1や1-2を探しましょう。' },
    hole: {
      safe: '壁に食い込んだ数字を探しましょう。必要な地雷が手前の数字と同数で、そのマスすべてに接していれば、残りのマスは安全です。',
    },
    pair: {
      safe: 'マスを共有する2つの数字を探しましょう。共有するマスには地雷が何個入り、残りのマスには何個残るでしょう？',
    },
    chain: {
      safe: '数字を3つ使います。あるマスを地雷と仮定し、地雷が多すぎたり足りなかったりする数字が出ないか調べましょう。',
    },
    count: { safe: '上のカウンターは残り地雷数です。数字に必要な数を足して、いくつ残るか調べましょう。' },
    guess: {
      guess:
        'マスは最も不利な数字で見積もります。3マスに地雷1個なら3分の1です。数字に接しなければ、残り地雷数と未開マスの数を比べます。',
    },
    '50-50': { 'coin-toss': 'どちらかが地雷で、どんな数字でも見分けられない2マスを探し、好きなほうを開きましょう。' },
    clicking: {
      clicks:
        '旗、コーディング、マスを開く操作は、どれも1クリックです。得をする限り、最も得なコーディングから行いましょう。',
    },
  },
  drill: {
    name: 'マインスイーパーの練習',
    progress: (step, steps) => `${step}／${steps} 問目`,
    minesLeft: count => `残り地雷：${count}`,
    flag: '旗',
    result: '結果を見る',
    score: (right, count) => `${count} 問中 ${right} 問正解`,
    again: 'もう一度',
    share: '結果を共有',
    copied: 'この行をコピーしました。',
    copyIt: 'この行を選択してコピーしてください。',
    badPosition: position => `${position} 番目の局面はとばします。`,
    nothingProvable: '証明できるマスがありません。',
  },
  next: '次へ',
  showMe: '解説',
  showAnswer: '答えを見る',
  why: '理由を見る',
  gestures: {
    touch: tapOpens => ({
      reveal: `マスを${tapOpens ? 'タップ' : '長押し'}すると開きます。`,
      flag: `マスを${tapOpens ? '長押し' : 'タップ'}すると旗が立ちます。`,
      chord: '数字をタップするとコーディングできます。',
    }),
    mouse: ({ reveal, flag, chord }) => ({
      reveal: `マスを${CLICKS[reveal]}すると開きます。`,
      flag: `マスを${CLICKS[flag]}すると旗が立ちます。`,
      chord: `数字を${CLICKS[chord]}するとコーディングできます。`,
    }),
    keyboard: (open, flag) => ({
      reveal: `矢印キーでマスに移動し、${open}を押すと開きます。`,
      flag: `マスに移動し、${flag}を押すと旗が立ちます。`,
      chord: `数字に移動し、${open}を押すとコーディングできます。`,
    }),
  },
  marks: {
    safe: '安全',
    mine: '地雷',
    striped: '斜線',
    ringed: '枠付き',
    chosen: '選んだマス',
    played: '実際に選んだ手',
    target: '開くマス',
    best: '金色の枠',
    supposed: '金色、地雷と仮定',
    supposedSafe: '金色、安全と仮定',
    possible: '地雷と仮定',
    possiblySafe: '安全と仮定',
    lettered: (letter, need) => (need ? `${letter}、あと${need}個必要` : letter),
    grouped: letter => `${letter}のマス`,
    risk: odds => `地雷の確率${percent(odds)}`,
    click: (order, move) => `${order}クリック目、${{ reveal: '開く', flag: '旗', chord: 'コーディング' }[move]}`,
  },
  markAt: (mark, row, column) => `${row}行${column}列：${mark}。`,
  tasks: {
    safe: '安全なマスを開く',
    mine: '地雷に旗を立てる',
    guess: '最も安全なマスを開く',
    'coin-toss': '完全な二択を見つける',
  },
  openInClicks: clicks => `印のマスを${number(clicks)}クリックで開く`,
  clicksSoFar: clicks => `ここまで${number(clicks)}クリックです。`,
  isFlagged: 'そのマスには旗がありますが、旗が正しいとは限りません。開くには旗を外してください。',
  wouldOpen: 'それはマスを開く操作です。ここでは旗を立ててください。',
  onlyTargets: '印のないマスが開いてしまうので、その手は無効にしました。',
  risksAreRough: 'これは目安で、正確なのはパーセントの値です。',
  roughRisks: {
    best: (mines, cells) => `金色の枠に接する最も不利な数字でも、${number(cells)}マスに${number(mines)}個です。`,
    bestAway: (mines, cells) =>
      `金色のマスは数字に接しておらず、盤面全体では${number(cells)}マスに${number(mines)}個です。`,
    yours: (mines, cells) => `選んだマスに接する数字は、${number(cells)}マスに${number(mines)}個必要です。`,
    yoursAway: (mines, cells) =>
      `選んだマスは数字に接していませんが、盤面全体では${number(cells)}マスに${number(mines)}個です。`,
  },
  verdicts: {
    shown: '答え',
    safe: {
      right: '正解！安全です',
      wrong: 'そのマスは地雷です',
      unproved: 'そのマスは地雷かもしれません',
      others: count => (count ? 'チェックの付いたほかのマスも安全でした。' : '安全なマスはそこだけでした。'),
      answers: () => 'チェックの付いたマスが安全でした。',
      counterexample:
        '点線のマスは、ありうる地雷の配置の一例です。すべての数字に合い、選んだマス（金色）は地雷になります。',
    },
    mine: {
      right: '正解！地雷です',
      wrong: 'そのマスは安全です',
      unproved: 'そのマスは安全かもしれません',
      others: count => (count ? 'ほかの赤いマスも地雷です。' : '地雷と確定できるのはそこだけでした。'),
      answers: () => '赤いマスは確実に地雷です。',
      counterexample:
        '点線のマスは、ありうる地雷の配置の一例です。すべての数字に合い、選んだマス（金色）は安全になります。',
    },
    guess: {
      right: 'よい選択です',
      wrong: 'もっと安全なマスがありました',
      good: odds =>
        `選んだマスの地雷の確率は${percent(odds)}でした。各マスの数値は地雷の確率で、最善は金色の枠のマスです。`,
      bad: odds => `選んだマスの地雷の確率は${percent(odds)}でした。`,
      answer: odds => `各マスの数値は地雷の確率です。最も低いのは、金色の枠の${percent(odds)}です。`,
    },
    'coin-toss': {
      right: '正解！完全な二択です',
      wrong: '完全な二択ではありません',
      good: () => '枠付きの2マスはどんな数字でも見分けられないので、運に任せるしかありません。',
      bad: odds =>
        odds === 0.5
          ? 'そこも地雷の確率は50%ですが、進めるうちに変わるかもしれません。'
          : `そこの地雷の確率は${percent(odds)}です。`,
      answer: () => '完全な二択は、金色の枠の2マスです。どんな数字でも見分けられません。',
    },
    clicks: {
      right: clicks => `正解！${number(clicks)}クリック`,
      good: '無駄なクリックはありませんでした。',
      slow: (clicks, fewest) => `${number(clicks)}クリック（最少は${number(fewest)}）`,
      way: ({ reveal }) =>
        `小さな数字の順に、赤いマスに旗を立て、枠付きの数字でコーディング${reveal ? 'し、チェックの付いたマスを開きます' : 'します'}。`,
    },
  },
  noTip: 'ここではヒントなし。安全と証明できるマスならどれでも正解です。',
};
